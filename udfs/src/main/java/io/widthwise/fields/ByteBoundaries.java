package io.widthwise.fields;

import io.widthwise.layout.Encoding;
import io.widthwise.records.RawRecord;

/** Boundaries in bytes of a charset in which a position may fall inside a character. */
final class ByteBoundaries implements Boundaries {
  private final boolean utf8;
  private final TextDecoder decoder;
  private byte[] bytes = new byte[0];
  private int start;
  private int end;
  private int foreignStart;

  /** A place known to start a character, from which a later one is checked. */
  private int sure;

  ByteBoundaries(Encoding encoding) {
    utf8 = encoding.isUtf8();
    decoder = new TextDecoder(encoding);
  }

  @Override
  public void load(RawRecord record) {
    bytes = record.bytes();
    start = record.start();
    end = record.end();
    foreignStart = record.foreignStart();
    sure = foreignStart;
  }

  @Override
  public int indexOf(int unit) {
    int at = start + unit;
    return at > foreignStart && at < end && splitsCharacter(at) ? INSIDE_CHARACTER : at;
  }

  private boolean splitsCharacter(int at) {
    if (utf8) {
      return bytes[at - 1] < 0 && Utf8.isContinuation(bytes[at]);
    }
    if (bytes[at - 1] >= 0 && !mayBeSecondOfFour(at - 1)) {
      return false;
    }
    int floor = sure <= at ? sure : foreignStart;
    int from = at;
    while (from > floor && !isWholeCharacter(bytes[from - 1])) {
      from--;
    }
    if (decoder.endsInsideCharacter(bytes, from, at)) {
      return true;
    }
    sure = at;
    return false;
  }

  /** The only bytes that look like ASCII and do not end a character are such digits of GB18030. */
  private boolean mayBeSecondOfFour(int at) {
    return bytes[at] >= '0' && bytes[at] <= '9' && at > foreignStart && bytes[at - 1] < 0;
  }

  /** A character's later bytes may look like ASCII, but none is below '0'. */
  private static boolean isWholeCharacter(byte oneByte) {
    return oneByte >= 0 && oneByte < '0';
  }
}
