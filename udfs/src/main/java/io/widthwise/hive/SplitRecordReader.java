package io.widthwise.hive;

import io.widthwise.hadoop.SplitReader;
import io.widthwise.rows.RowReader;
import java.io.IOException;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RecordReader;

/** What the row reader and the batch reader share. */
abstract class SplitRecordReader implements RecordReader<RecordIdentifier, Writable> {
  final RowReader rows;
  private final SplitReader input;

  SplitRecordReader(SplitReader input) {
    this.input = input;
    rows = input.rows();
  }

  /** With a key of any other class, Hive 4 looks up several job properties for every row. */
  @Override
  public final RecordIdentifier createKey() {
    return new RecordIdentifier();
  }

  @Override
  public final long getPos() {
    return rows.offset();
  }

  @Override
  public final float getProgress() {
    return input.progress();
  }

  @Override
  public final void close() throws IOException {
    input.close();
  }
}
