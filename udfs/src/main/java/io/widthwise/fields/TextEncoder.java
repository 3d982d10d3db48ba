package io.widthwise.fields;

import io.widthwise.BadValue;
import io.widthwise.bytes.Slice;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import java.nio.charset.StandardCharsets;

/** Turns UTF-8 into a file's text and measures it, for writing. */
public final class TextEncoder {
  private final Encoding encoding;
  private final boolean countsBytes;
  private final Measure measure;
  private final Slice result = new Slice();
  private int units;

  public TextEncoder(FileOptions options) {
    encoding = options.encoding();
    countsBytes = options.countsBytes();
    measure = new Measure(options);
  }

  /** The text in the file's charset, until the next call. */
  public Slice encode(byte[] utf8, int from, int to) {
    boolean ascii = Words.skipAscii(utf8, from, to) == to;
    if (!ascii) {
      checkForeign(utf8, from, to);
    }
    if (encoding.isUtf8() || (ascii && encoding.isAsciiCompatible())) {
      result.set(utf8, from, to);
    } else {
      transcode(new String(utf8, from, to - from, StandardCharsets.UTF_8));
    }
    if (countsBytes) {
      units = result.length();
    } else {
      units = ascii ? to - from : measure.of(utf8, from, to);
    }
    return result;
  }

  /** The width of the text last encoded. */
  public int units() {
    return units;
  }

  /** The width of one ASCII character. */
  public int asciiUnits() {
    return countsBytes ? encoding.unitBytes() : 1;
  }

  private void checkForeign(byte[] utf8, int from, int to) {
    if (!Utf8.isValid(utf8, from, to)) {
      throw new BadValue("valid UTF-8", "Read its source with the right charset.");
    }
    if (utf8[from] < 0 && measure.of(Utf8.codePointAt(utf8, from, to)) == 0) {
      throw new BadValue("text that starts with a character of some width", "Set unit=chars.");
    }
  }

  private void transcode(String text) {
    byte[] bytes = encoding.encode(text);
    // Encoders put "?" for what they lack, and some a look-alike; only the way back shows both.
    if (!new String(bytes, encoding.charset()).equals(text)) {
      throw new BadValue("text that " + encoding + " can hold", "Set another charset.");
    }
    result.set(bytes, 0, bytes.length);
  }
}
