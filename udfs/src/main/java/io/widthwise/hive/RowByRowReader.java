package io.widthwise.hive;

import io.widthwise.hadoop.SplitReader;
import java.io.IOException;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.io.Writable;

/** Moves from record to record, and leaves it to the SerDe to convert the fields that are read. */
final class RowByRowReader extends SplitRecordReader {
  private final OpenFile file;

  RowByRowReader(SplitReader input, OpenFile file) {
    super(input);
    this.file = file;
  }

  @Override
  public Writable createValue() {
    return new CurrentRecord();
  }

  @Override
  public boolean next(RecordIdentifier key, Writable value) throws IOException {
    // Hive keeps one value for all the files of a task.
    ((CurrentRecord) value).setFile(file);
    return rows.next();
  }
}
