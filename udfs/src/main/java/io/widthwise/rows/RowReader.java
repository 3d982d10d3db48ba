package io.widthwise.rows;

import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import io.widthwise.records.ByteWindow;
import io.widthwise.records.FileStart;
import io.widthwise.records.FixedFinder;
import io.widthwise.records.LineFinder;
import io.widthwise.records.RawRecord;
import io.widthwise.records.RdwFinder;
import io.widthwise.records.RecordFinder;
import io.widthwise.spool.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** Reads the rows of a file, or of those of its records that start within one split. */
public final class RowReader implements Closeable {
  private final InputStream input;
  private final ByteWindow window;
  private final Encoding encoding;
  private final boolean dropsBlanks;
  private final RowDecoder row;
  private final RecordFinder finder;
  private final RawRecord record = new RawRecord();
  private long start;
  private long end = Long.MAX_VALUE;

  /**
   * Starts on a whole file. The input is at its first byte, and is only ever read or skipped.
   *
   * @param onError the layout's, unless the caller wants to see every fault
   */
  public RowReader(
      Layout layout, String file, InputStream input, OnError onError, ReadListener listener)
      throws IOException {
    FileOptions options = layout.options();
    this.input = input;
    window = new ByteWindow(file, input, options.footerBytes());
    encoding = FileStart.pass(window, options, layout.hasBinaryFields());
    dropsBlanks = options.hasLines();
    row = new RowDecoder(layout, file, encoding, onError, listener);
    finder = finderOf(layout, file, listener);
  }

  private RecordFinder finderOf(Layout layout, String file, ReadListener listener)
      throws IOException {
    FileOptions options = layout.options();
    switch (options.framing()) {
      case FIXED:
        return new FixedFinder(window, encoding, options.recordLength());
      case RDW:
        return new RdwFinder(window, options);
      case SPOOL:
        RowDecoder trial = new RowDecoder(layout, file, encoding, OnError.NULL, ReadListener.NONE);
        return new Spool(
                file,
                window,
                options,
                encoding,
                line -> !trial.load(line) || trial.faults().isEmpty())
            .rows(layout.fields(), listener::rowsSelected);
      default:
        return LineFinder.beforeFooter(window, encoding, options);
    }
  }

  /**
   * Keeps to the records that start from one offset up to another. Of a file that can be read only
   * from its start, the split that starts there gets every record and the others none.
   */
  public void keepToSplit(long from, long to) throws IOException {
    if (finder.skipTowards(from)) {
      start = from;
      end = to;
    } else if (from > 0 || to == 0) {
      end = 0;
    }
  }

  /** Moves to the next row; false if there is none. */
  public boolean next() throws IOException {
    while (end > 0 && finder.next(record) && record.offset() < end) {
      if (record.offset() >= start
          && !(dropsBlanks && record.isBlank(encoding))
          && row.load(record)) {
        return true;
      }
    }
    end = 0;
    return false;
  }

  /** The current row: one object, which {@link #next} moves along. */
  public RowDecoder row() {
    return row;
  }

  public RawRecord record() {
    return record;
  }

  /** The layout's encoding, with this file's byte order. */
  public Encoding encoding() {
    return encoding;
  }

  /** How far into the file reading has come. */
  public long offset() {
    return window.offset();
  }

  @Override
  public void close() throws IOException {
    input.close();
  }
}
