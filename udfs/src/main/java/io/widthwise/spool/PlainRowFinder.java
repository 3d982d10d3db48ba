package io.widthwise.spool;

import io.widthwise.records.ByteWindow;
import io.widthwise.records.RawRecord;
import io.widthwise.records.RecordFinder;
import java.io.IOException;

/** Finds the rows of a spool in which a row is a line. */
final class PlainRowFinder implements RecordFinder {
  private final SpoolLines lines;
  private final RecordFinder source;
  private final ByteWindow window;

  /**
   * How far before a split's start reading begins, so that its first lines get their true roles.
   */
  private final long runUp;

  private long wantedFrom;

  PlainRowFinder(SpoolLines lines, RecordFinder source, int pageTopBytes, ByteWindow window) {
    this.lines = lines;
    this.source = source;
    this.window = window;
    runUp = 2L * Notices.LONGEST_STATEMENT + 4L * pageTopBytes;
  }

  @Override
  public boolean next(RawRecord row) throws IOException {
    while (true) {
      SpoolLines.Role role = lines.next(row);
      if (role == SpoolLines.Role.DATA || role == SpoolLines.Role.END) {
        return role == SpoolLines.Role.DATA;
      }
      if (role == SpoolLines.Role.OVERFLOW && row.offset() >= wantedFrom) {
        throw window.badFile(
            row.offset(),
            "this line looks like the rest of a value that was too long for its column, or like a"
                + " row shortened by BREAK. Spool it again with wider columns (COLUMN name FORMAT"
                + " A80) and no BREAK. If it is a row, remove the blank line after it.");
      }
    }
  }

  @Override
  public boolean skipTowards(long offset) throws IOException {
    wantedFrom = offset;
    return source.skipTowards(offset - runUp);
  }
}
