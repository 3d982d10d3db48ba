package io.widthwise.records;

import io.widthwise.layout.Encoding;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Holds each line back until text far enough below it shows that it is not in the footer. This
 * works alike in a split, which reads a little past its end, and in a compressed file.
 */
final class FooterFilter implements RecordFinder {
  private static final class Held {
    final RawRecord line = new RawRecord();
    long number;
  }

  private final RecordFinder lines;
  private final Encoding encoding;
  private final int footerLines;
  private final RawRecord scouted = new RawRecord();

  /** Blank lines are not held: the gaps in the numbers stand for them. */
  private final Deque<Held> waiting = new ArrayDeque<>();

  private final Deque<Held> spare = new ArrayDeque<>();
  private long linesRead;
  private long linesGiven;
  private long lastWithText;

  FooterFilter(RecordFinder lines, Encoding encoding, int footerLines) {
    this.lines = lines;
    this.encoding = encoding;
    this.footerLines = footerLines;
  }

  @Override
  public boolean next(RawRecord line) throws IOException {
    while (lastWithText - linesGiven <= footerLines) {
      if (!lines.next(scouted)) {
        return false;
      }
      linesRead++;
      if (!scouted.isBlank(encoding)) {
        Held held = spare.isEmpty() ? new Held() : spare.pop();
        held.line.copyFrom(scouted);
        held.number = linesRead;
        lastWithText = linesRead;
        waiting.add(held);
      }
    }
    Held first = waiting.getFirst();
    if (++linesGiven == first.number) {
      line.copyFrom(first.line);
      spare.push(waiting.remove());
    } else {
      line.set(first.line.bytes(), 0, 0, first.line.offset() - 1);
    }
    return true;
  }

  @Override
  public boolean skipTowards(long offset) throws IOException {
    return lines.skipTowards(offset);
  }
}
