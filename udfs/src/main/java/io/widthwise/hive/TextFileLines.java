package io.widthwise.hive;

import io.widthwise.hadoop.FaultCounters;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.Layout;
import io.widthwise.records.LineScanner;
import io.widthwise.records.RawRecord;
import io.widthwise.rows.RowDecoder;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.io.BinaryComparable;
import org.jspecify.annotations.Nullable;

/** Decodes the lines that Hive finds for a table that is {@code STORED AS TEXTFILE}. */
final class TextFileLines {
  private static final long UNKNOWN_OFFSET = -1;

  private final Encoding encoding;
  private final LineScanner scanner;
  private final RowDecoder decoder;
  private final RawRecord line = new RawRecord();

  TextFileLines(Layout layout, String table) {
    Refusals.checkReadableAsText(layout);
    encoding = layout.options().encoding();
    scanner = new LineScanner(encoding);
    decoder =
        new RowDecoder(
            layout,
            "table " + table,
            encoding,
            layout.options().onError(),
            new FaultCounters(TextFileLines::count));
  }

  /** The line's row; null for a blank line. */
  @Nullable RowDecoder decode(BinaryComparable text) {
    if (scanner.scan(text.getBytes(), 0, text.getLength(), UNKNOWN_OFFSET, line)
        < text.getLength()) {
      // Another record delimiter, or another container, has left a line break inside it.
      line.set(text.getBytes(), 0, text.getLength(), UNKNOWN_OFFSET);
    }
    return !line.isBlank(encoding) && decoder.load(line) ? decoder : null;
  }

  private static void count(String counter) {
    MapredContext task = MapredContext.get();
    if (task != null && task.getReporter() != null) {
      task.getReporter().incrCounter(FaultCounters.GROUP, counter, 1);
    }
  }
}
