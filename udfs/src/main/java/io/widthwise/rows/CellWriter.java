package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.Excerpt;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.bytes.Words;
import io.widthwise.fields.TextEncoder;
import io.widthwise.layout.Align;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import io.widthwise.values.Codec;
import io.widthwise.values.Codecs;
import io.widthwise.values.Value;
import io.widthwise.values.ValueText;
import java.util.List;

/** Writes one field's value at a position's width, or refuses one that would not read back. */
final class CellWriter {
  private final Field field;
  private final FileOptions options;
  private final Codec codec;
  private final Padding padding;
  private final TextEncoder encoder;
  private final boolean isString;
  private final boolean atRight;
  private final boolean zeros;
  private final boolean plain;
  private final byte[] blank;
  private final byte[] pad;
  private final int asciiUnits;
  private final ByteBuilder text = new ByteBuilder();

  CellWriter(Field field, FileOptions options) {
    this.field = field;
    this.options = options;
    codec = Codecs.of(field, options);
    padding = new Padding(field);
    encoder = new TextEncoder(options);
    isString = field.kind().isString();
    atRight = field.align() == Align.RIGHT;
    zeros = Padding.padsWithZeros(field);
    plain = padding.isPlain();
    blank = options.encoding().blank();
    pad = options.encoding().encode(String.valueOf(field.options().pad()));
    asciiUnits = encoder.asciiUnits();
  }

  void write(Value value, Position position, ByteBuilder out) {
    text.clear();
    if (codec.isRaw()) {
      writeBytes(value, position, out);
    } else if (value.isNull() || (isString && value.length() == 0 && !plain)) {
      writeNull(position, out);
    } else {
      codec.write(value, position.width() / asciiUnits, text);
      writeText(position, out);
    }
  }

  /** Fills a position that holds nothing. */
  void writeBlanks(Position position, ByteBuilder out) {
    out.repeat(blank, position.isOpen() ? 0 : position.width() / asciiUnits);
  }

  private void writeBytes(Value value, Position position, ByteBuilder out) {
    if (!value.isNull()) {
      codec.write(value, position.width(), text);
    } else if (!codec.writeNull(position.width(), text)) {
      writeBlanks(position, out);
      return;
    }
    if (!position.isOpen() && text.length() != position.width()) {
      throw new BadValue("exactly " + position.width() + " bytes, as padding would read back", "");
    }
    if (!options.countsBytes() && Words.skipAscii(text.array(), 0, text.length()) < text.length()) {
      throw new BadValue("ASCII, as positions count characters", "Set unit=bytes.");
    }
    checkControls(options.encoding());
    out.append(text.array(), 0, text.length());
  }

  private void writeNull(Position position, ByteBuilder out) {
    List<String> nulls = field.options().nulls();
    if (!nulls.isEmpty()) {
      text.appendUtf8(nulls.get(0));
      place(position, blank, out);
    } else if (padding.trimsLeft() || padding.trimsRight() || position.isOpen()) {
      writeBlanks(position, out);
    } else {
      throw new BadValue("a value, as with trim=none blanks are text", "Give it a null text.");
    }
  }

  private void writeText(Position position, ByteBuilder out) {
    if (isString) {
      checkControls(Encoding.UTF_8);
    }
    int start = out.length();
    int spare = place(position, pad, out);
    if (zeros && spare > 0) {
      moveSignBeforeZeros(spare, start, out);
    }
    if (!plain) {
      checkReadsBack(spare);
    }
  }

  /** Appends the text, filled to the width; returns how many fillers that took. */
  private int place(Position position, byte[] filler, ByteBuilder out) {
    Slice encoded = encoder.encode(text.array(), 0, text.length());
    if (encoder.units() > position.width()) {
      throw new BadValue(
          "a width of at most " + position.width() + ", but it needs " + encoder.units(),
          "Widen the field.");
    }
    int spare = position.isOpen() ? 0 : (position.width() - encoder.units()) / asciiUnits;
    if (atRight) {
      out.repeat(filler, spare);
    }
    out.append(encoded);
    if (!atRight) {
      out.repeat(filler, spare);
    }
    return spare;
  }

  private void moveSignBeforeZeros(int spare, int start, ByteBuilder out) {
    byte first = text.array()[0];
    int digit = first == '-' || first == '+' ? 1 : 0;
    if (field.options().has("format") || field.options().has("locale") || !startsNumber(digit)) {
      throw new BadValue("plain digits for pad=0 to go before", "Put the zeros in the format.");
    }
    if (digit == 1) {
      System.arraycopy(out.array(), start + spare * pad.length, out.array(), start, pad.length);
      System.arraycopy(pad, 0, out.array(), start + spare * pad.length, pad.length);
    }
  }

  private boolean startsNumber(int index) {
    byte character = text.array()[index];
    return character == '.' || (character >= '0' && character <= '9');
  }

  private void checkControls(Encoding textEncoding) {
    if (!options.hasLines()) {
      return;
    }
    byte[] bytes = text.array();
    boolean ebcdic = options.encoding().isEbcdic();
    for (int at = 0; at < text.length(); at++) {
      int character =
          textEncoding.isUtf8() ? bytes[at] : textEncoding.characterOf(bytes[at] & 0xFF);
      boolean nextLine =
          ebcdic && at > 0 && bytes[at - 1] == (byte) 0xC2 && bytes[at] == (byte) 0x85;
      if ((character <= '\r' || ebcdic) && (nextLine || textEncoding.isLineBreak(character))) {
        throw new BadValue("no line break", "Replace it, or use records=fixed.");
      }
      if (character == '\t' && options.tabs() > 0) {
        throw new BadValue("no tab, as it would be expanded", "Replace it, or set tabs=0.");
      }
    }
  }

  private void checkReadsBack(int spare) {
    byte[] bytes = text.array();
    int length = text.length();
    if (padding.isNullText(bytes, 0, length) || (zeros && isNullTextWithZeros(spare))) {
      throw new BadValue("a value other than the field's null text", "Choose another null text.");
    }
    int first = padding.trimsLeft() ? Words.skipBlanks(bytes, 0, length) : 0;
    int last = padding.trimsRight() ? Words.trimBlanks(bytes, first, length) : length;
    if (padding.valueStart(bytes, 0, length) != first
        || padding.valueEnd(bytes, first, length) != last) {
      throw new BadValue("no pad character at its padded end", "Choose another pad.");
    }
    boolean trimmed = atRight ? padding.trimsLeft() : padding.trimsRight();
    if (spare > 0 && !trimmed && field.options().pad() == ' ') {
      throw new BadValue("the field's full width, as trim keeps its padding", "Pad the value.");
    }
  }

  private boolean isNullTextWithZeros(int spare) {
    int sign = startsNumber(0) ? 0 : 1;
    ByteBuilder padded = new ByteBuilder();
    padded.append(text.array(), 0, sign);
    padded.repeat(new byte[] {'0'}, spare);
    padded.append(text.array(), sign, text.length());
    return padding.isNullText(padded.array(), 0, padded.length());
  }

  /** A value as a message shows it. */
  String show(Value value) {
    if (value.isNull()) {
      return "NULL";
    }
    return Excerpt.of(ValueText.of(value, field.type()));
  }
}
