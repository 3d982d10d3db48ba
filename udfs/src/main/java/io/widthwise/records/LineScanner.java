package io.widthwise.records;

import static io.widthwise.bytes.Words.EACH_BYTE;
import static io.widthwise.bytes.Words.HIGH_BITS;

import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;

/** Finds where a line ends and, in the same pass, where it is more than plain ASCII. */
public final class LineScanner {
  private final Encoding encoding;
  private final boolean asciiCompatible;
  private final byte[] mark;

  public LineScanner(Encoding encoding) {
    this.encoding = encoding;
    this.asciiCompatible = encoding.isAsciiCompatible();
    this.mark = encoding.isUnicode() ? encoding.encode("\uFEFF") : new byte[0];
  }

  /**
   * Points {@code line} at the line that starts at {@code from}, less a leading form feed or
   * byte-order mark: printing and joining files leave them there, and they take no room.
   *
   * @return the place of its line break, or {@code limit}
   */
  public int scan(byte[] bytes, int from, int limit, long offset, RawRecord line) {
    int end =
        asciiCompatible
            ? scanWords(bytes, from, limit, offset, line)
            : scanUnits(bytes, from, limit, offset, line);
    if (end - from >= encoding.unitBytes() && (!asciiCompatible || bytes[from] < ' ')) {
      int start = Words.startWith(bytes, from, end, mark) ? from + mark.length : from;
      if (end - start >= encoding.unitBytes() && encoding.characterAt(bytes, start) == '\f') {
        start += encoding.unitBytes();
      }
      line.narrow(start, end);
    }
    return end;
  }

  private static int scanWords(byte[] bytes, int from, int limit, long offset, RawRecord line) {
    int foreignStart = limit;
    int foreignEnd = from;
    boolean tabbed = false;
    int at = skipPlainBlocks(bytes, from, limit);
    while (at < limit) {
      long word = Words.at(bytes, at);
      if (unusual(word) == 0) {
        at += Long.BYTES;
        continue;
      }
      long controls = tabToReturn(word);
      long foreign = word & HIGH_BITS & (Long.lowestOneBit(controls) - 1);
      if (foreign != 0) {
        foreignStart = Math.min(foreignStart, at + Words.first(foreign));
        foreignEnd = at + Words.pastLast(foreign);
      }
      at += Words.first(controls);
      if (controls != 0 && at < limit) {
        if (bytes[at] == '\n' || bytes[at] == '\r') {
          break;
        }
        tabbed |= bytes[at++] == '\t';
      }
    }
    int end = Math.min(at, limit);
    line.set(bytes, from, end, offset);
    line.mark(Math.min(foreignStart, end), Math.min(foreignEnd, end), tabbed);
    return end;
  }

  private static int skipPlainBlocks(byte[] bytes, int from, int limit) {
    int at = from;
    while (at <= limit - 32
        && (unusual(Words.at(bytes, at))
                | unusual(Words.at(bytes, at + 8))
                | unusual(Words.at(bytes, at + 16))
                | unusual(Words.at(bytes, at + 24)))
            == 0) {
      at += 32;
    }
    return at;
  }

  /** Zero if every byte is ASCII and above carriage return. */
  private static long unusual(long word) {
    return ((word - ('\r' + 1) * EACH_BYTE) | word) & HIGH_BITS;
  }

  /** The high bit of each byte that lies from tab to carriage return. */
  private static long tabToReturn(long word) {
    long low = word & ~HIGH_BITS;
    long fromTab = low + (0x80 - '\t') * EACH_BYTE;
    long pastReturn = low + (0x7F - '\r') * EACH_BYTE;
    return fromTab & ~pastReturn & ~word & HIGH_BITS;
  }

  private int scanUnits(byte[] bytes, int from, int limit, long offset, RawRecord line) {
    int unit = encoding.unitBytes();
    boolean tabbed = false;
    int end = limit;
    for (int at = from; at <= limit - unit; at += unit) {
      int character = encoding.characterAt(bytes, at);
      if (encoding.isLineBreak(character)) {
        end = at;
        break;
      }
      tabbed |= character == '\t';
    }
    line.set(bytes, from, end, offset);
    line.mark(from, end, tabbed);
    return end;
  }
}
