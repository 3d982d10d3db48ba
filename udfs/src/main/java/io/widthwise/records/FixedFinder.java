package io.widthwise.records;

import io.widthwise.BadValue;
import io.widthwise.layout.Encoding;
import java.io.IOException;

/** Finds records that all have one length. */
public final class FixedFinder implements RecordFinder {
  private final ByteWindow window;
  private final Encoding encoding;
  private final int length;

  public FixedFinder(ByteWindow window, Encoding encoding, int length) {
    this.window = window;
    this.encoding = encoding;
    this.length = length;
  }

  @Override
  public boolean next(RawRecord record) throws IOException {
    boolean whole = window.has(length);
    int start = window.position();
    int end = whole ? start + length : window.limit();
    if (!whole && isFileEnding(start, end)) {
      return false;
    }
    record.set(window.bytes(), start, end, window.offset());
    if (encoding.isAsciiCompatible()) {
      record.findForeignBytes();
    }
    if (!whole) {
      record.setDamage(
          new BadValue(
              "a record of " + length + " bytes, but the file ends after " + (end - start),
              "Either the file is cut short or record.length is wrong. It must count any line"
                  + " break after each record."));
    }
    window.advanceTo(end);
    return true;
  }

  /** Whether these last bytes are no more than a line end and a Ctrl-Z. */
  private boolean isFileEnding(int start, int end) {
    int unit = encoding.unitBytes();
    if (end - start > 3 * unit || (end - start) % unit != 0) {
      return false;
    }
    for (int at = start; at < end; at += unit) {
      int character = encoding.characterAt(window.bytes(), at);
      if (!encoding.isLineBreak(character) && character != LineFinder.CONTROL_Z) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean skipTowards(long offset) throws IOException {
    window.seek(window.offset() + Math.max(0, offset - window.offset()) / length * length);
    return true;
  }
}
