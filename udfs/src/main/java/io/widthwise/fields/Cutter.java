package io.widthwise.fields;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the current record at positions. Where positions count bytes it cuts the record as it lies;
 * otherwise it cuts UTF-8, into which it first turns a record in another charset.
 */
public final class Cutter {
  private static final int SHOWN_BYTES = 256;

  private final FileOptions options;
  private final Encoding encoding;
  private final boolean recodes;
  private final boolean cutsUtf8;
  private final boolean cutsAscii;
  private final TextDecoder decoder;
  private final TextDecoder cutDecoder;
  private final @Nullable TabExpander tabs;
  private final @Nullable Boundaries boundaries;
  private final ByteBuilder recodedText = new ByteBuilder();
  private final RawRecord recoded = new RawRecord();

  private RawRecord record = recoded;
  private int start;
  private int end;

  /** Before this index a unit is a byte. */
  private int simpleEnd;

  /** How many units from the start are there, and are ASCII. */
  private int plainLength;

  /**
   * @param encoding the file's, with its byte order settled
   * @param binary whether records hold bytes that are no text, and so cannot be walked as text
   */
  public Cutter(FileOptions options, Encoding encoding, boolean binary) {
    this.options = options;
    this.encoding = encoding;
    recodes = !options.countsBytes() && !encoding.isUtf8();
    cutsUtf8 = recodes || encoding.isUtf8();
    cutsAscii = recodes || encoding.isAsciiCompatible();
    decoder = new TextDecoder(encoding);
    cutDecoder = recodes ? new TextDecoder(Encoding.UTF_8) : decoder;
    tabs = options.tabs() > 0 ? new TabExpander(options) : null;
    if (!options.countsBytes()) {
      boundaries = new CharacterBoundaries(new Measure(options));
    } else {
      boolean multiByte = encoding.isAsciiCompatible() && !encoding.isSingleByte();
      boundaries = multiByte && !binary ? new ByteBoundaries(encoding) : null;
    }
  }

  public void load(RawRecord raw) {
    RawRecord text = recodes && !raw.isAscii() ? recode(raw) : raw;
    if (tabs != null && text.mayHaveTabs()) {
      text = tabs.expand(text);
    }
    if (record != text) {
      record = text;
    }
    start = text.start();
    end = text.end();
    simpleEnd = Integer.MAX_VALUE;
    // A character of no width would belong to the unit before it.
    plainLength = text.isAscii() ? end - start : text.foreignStart() - start - 1;
    if (boundaries != null && !text.isAscii()) {
      simpleEnd = text.foreignStart();
      boundaries.load(text);
    }
  }

  private RawRecord recode(RawRecord raw) {
    recodedText.clear();
    // The last foreign byte may lead a character whose other byte looks like ASCII.
    int plain = Math.min(raw.foreignEnd() + 1, raw.end());
    decoder.decode(raw.bytes(), raw.start(), plain, recodedText);
    recodedText.append(raw.bytes(), plain, raw.end());
    recoded.set(recodedText.array(), 0, recodedText.length(), raw.offset());
    recoded.findForeignBytes();
    return recoded;
  }

  /** The record as it is cut: tabs expanded, and perhaps in UTF-8. */
  public RawRecord record() {
    return record;
  }

  /** Whether {@link #record} is in UTF-8 although the file is not. */
  public boolean recodes() {
    return recodes;
  }

  /** Where a unit starts among the bytes of {@link #record}; past its end if it is too short. */
  public int indexOf(int unit) {
    int index = start + unit;
    return index < simpleEnd ? index : foreignIndexOf(unit);
  }

  private int foreignIndexOf(int unit) {
    int index = lenientIndexOf(unit);
    if (index == Boundaries.INSIDE_CHARACTER) {
      throw new BadValue("whole characters, but a position cuts through one", unitMend());
    }
    if (index == Boundaries.AFTER_BAD_BYTES) {
      throw notInCharset();
    }
    return index;
  }

  private int lenientIndexOf(int unit) {
    return boundaries == null || start + unit < simpleEnd ? start + unit : boundaries.indexOf(unit);
  }

  /** Points {@code cell} at the bytes at a position, as far as the record has them. */
  public void cut(Position position, Cell cell) {
    int from = indexOf(position.start());
    int to = position.isOpen() ? end : indexOf(position.end());
    cell.set(record.bytes(), Math.min(from, end), Math.min(to, end), Math.max(0, to - end));
  }

  /** The same, as valid UTF-8, which is put in {@code room} if the bytes are anything else. */
  public void cutText(Position position, Cell cell, ByteBuilder room) {
    cut(position, cell);
    if (cell.to() > record.foreignStart() && cell.from() < record.foreignEnd()) {
      decode(cell, room);
    }
  }

  /** Whether the record has this many units, and they are all ASCII. */
  public boolean isPlainUpTo(int units) {
    return units <= plainLength;
  }

  /** A quick test that a position is blank, which may say no where a closer look says yes. */
  public boolean isPlainlyBlank(Position position) {
    int from = lenientIndexOf(position.start());
    int to = Math.min(from + position.width(), end);
    return from >= 0 && cutsAscii && Words.areBlank(record.bytes(), from, to);
  }

  private void decode(Cell cell, ByteBuilder room) {
    byte[] bytes = cell.array();
    if (cutsUtf8) {
      boolean checked = boundaries != null && boundaries.hasCheckedUpTo(cell.to());
      if (!checked && !Utf8.isValid(bytes, cell.from(), cell.to())) {
        throw notInCharset();
      }
    } else if (!cutsAscii || Words.skipAscii(bytes, cell.from(), cell.to()) < cell.to()) {
      room.clear();
      if (!decoder.decode(bytes, cell.from(), cell.to(), room)) {
        throw notInCharset();
      }
      cell.set(room.array(), 0, room.length(), cell.missing() / encoding.unitBytes());
    }
  }

  public BadValue notInCharset() {
    return new BadValue(
        "text in " + encoding,
        "Set charset to that of the file, as in charset=GBK or charset=windows-1252.");
  }

  /** What to try when characters outside ASCII may have moved the fields. */
  public String unitMend() {
    List<String> units = new ArrayList<>(Arrays.asList("chars", "bytes", "columns"));
    String current = options.unit().name().toLowerCase(Locale.ROOT);
    units.remove(current);
    return "Positions here count "
        + current
        + ": check them, or try unit="
        + String.join(" or unit=", units)
        + ".";
  }

  /** The text at a position as a message shows it, whatever is wrong with it. */
  public String show(Position position) {
    int from = Math.min(nearestIndexOf(position.start(), -1), end);
    int to = position.isOpen() ? end : Math.min(nearestIndexOf(position.end(), 1), end);
    return cutDecoder.show(record.bytes(), from, Math.max(from, Math.min(to, from + SHOWN_BYTES)));
  }

  /** The boundary at a unit or else the next one in a direction, for showing and marking. */
  public int nearestIndexOf(int unit, int direction) {
    int index = lenientIndexOf(unit);
    for (int step = 1; index == Boundaries.INSIDE_CHARACTER; step++) {
      index = lenientIndexOf(unit + step * direction);
    }
    return index < 0 ? start + unit : index;
  }

  /** The text between two indexes of {@link #record}, with bad bytes spelled out. */
  public String show(int from, int to) {
    return cutDecoder.show(record.bytes(), Math.min(from, end), Math.min(to, end));
  }
}
