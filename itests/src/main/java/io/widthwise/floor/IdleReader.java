package io.widthwise.floor;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RecordReader;
import org.jspecify.annotations.Nullable;

/** Counts out rows of zeros and empty strings, in batches when the plan is vectorized. */
final class IdleReader implements RecordReader<NullWritable, Writable> {
  private final long rows;
  private final @Nullable VectorizedRowBatchCtx batches;
  private long given;

  IdleReader(long rows, @Nullable VectorizedRowBatchCtx batches) {
    this.rows = rows;
    this.batches = batches;
  }

  @Override
  public boolean next(NullWritable key, Writable value) {
    if (given == rows) {
      return false;
    }
    if (value instanceof VectorizedRowBatch) {
      VectorizedRowBatch batch = (VectorizedRowBatch) value;
      batch.selectedInUse = false;
      batch.size = (int) Math.min(batch.getMaxSize(), rows - given);
      given += batch.size;
    } else {
      given++;
    }
    return true;
  }

  @Override
  public NullWritable createKey() {
    return NullWritable.get();
  }

  @Override
  public Writable createValue() {
    if (batches == null) {
      return NullWritable.get();
    }
    VectorizedRowBatch batch = batches.createVectorizedRowBatch();
    for (ColumnVector column : batch.cols) {
      if (column instanceof BytesColumnVector) {
        Arrays.fill(((BytesColumnVector) column).vector, new byte[0]);
      }
    }
    return batch;
  }

  @Override
  public long getPos() {
    return given;
  }

  @Override
  public float getProgress() {
    return rows == 0 ? 1 : (float) given / (float) rows;
  }

  @Override
  public void close() {}
}
