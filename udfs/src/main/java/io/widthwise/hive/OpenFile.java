package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import io.widthwise.layout.Layout;
import io.widthwise.rows.ReadListener;
import io.widthwise.rows.RowDecoder;
import io.widthwise.rows.RowReader;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A file that the row reader is in, as a SerDe sees it. */
final class OpenFile {
  private final TableLayout table;
  private final Path path;
  private final RowReader rows;
  private final ReadListener listener;
  private @Nullable TableLayout asked;
  private RowDecoder decoder;

  OpenFile(TableLayout table, Path path, RowReader rows, ReadListener listener) {
    this.table = table;
    this.path = path;
    this.rows = rows;
    this.listener = listener;
    decoder = rows.row();
  }

  /** The current record under a SerDe's layout, which is nearly always the reader's own. */
  RowDecoder rowFor(TableLayout wanted) {
    if (asked != wanted) {
      decoder = wanted.readsAs(table) ? rows.row() : otherDecoder(wanted.layout());
      asked = wanted;
    }
    if (decoder != rows.row()) {
      decoder.load(rows.record());
    }
    return decoder;
  }

  /** Spark tells the reader the table's layout, and only the SerDe the partition's. */
  private RowDecoder otherDecoder(Layout layout) {
    if (!layout.options().findsSameRecordsAs(table.layout().options())) {
      throw new WidthwiseException(
          "Cannot read "
              + path
              + " on this engine: its partition's layout finds records in another way than the"
              + " table's. Give the partition a table of its own.");
    }
    return new RowDecoder(
        layout, path.toString(), rows.encoding(), layout.options().onError(), listener);
  }
}
