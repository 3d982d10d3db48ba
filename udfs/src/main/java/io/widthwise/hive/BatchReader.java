package io.widthwise.hive;

import io.widthwise.hadoop.SplitReader;
import io.widthwise.layout.Field;
import io.widthwise.rows.RowDecoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;

/** Fills Hive's batches with the columns that the query reads. */
final class BatchReader extends SplitRecordReader {
  /** A batch of very long records, or very long arrays, ends early to keep its memory small. */
  private static final int MOST_BYTES = 4 << 20;

  private static final int MOST_VALUES = 1 << 20;

  private final TableLayout table;
  private final VectorizedRowBatchCtx context;
  private final Object[] partitionValues;

  private BatchReader(SplitReader input, TableLayout table, PartitionDesc partition, JobConf job) {
    super(input);
    this.table = table;
    context = Utilities.getVectorizedRowBatchCtx(job);
    partitionValues = new Object[context.getPartitionColumnCount()];
    VectorizedRowBatchCtx.getPartitionValues(context, partition, partitionValues);
  }

  static boolean isWanted(JobConf job) {
    return Utilities.getVectorizedRowBatchCtx(job) != null;
  }

  /** Returns the supertype, so that a host without batches never has to load this class. */
  static SplitRecordReader open(
      SplitReader input, TableLayout table, PartitionDesc partition, JobConf job) {
    return new BatchReader(input, table, partition, job);
  }

  @Override
  public Writable createValue() {
    return context.createVectorizedRowBatch();
  }

  @Override
  public boolean next(RecordIdentifier key, Writable value) throws IOException {
    VectorizedRowBatch batch = (VectorizedRowBatch) value;
    batch.reset();
    addPartitionValues(batch);
    List<VectorFiller> fillers = new ArrayList<>();
    int[] fields = new int[context.getDataColumnCount()];
    int longestArray = 1;
    for (int column = 0; column < fields.length; column++) {
      // Hive makes vectors only for the columns that are read, and may swap them between batches.
      ColumnVector vector = batch.cols[column];
      if (vector != null && table.fieldOf(column) < 0) {
        vector.noNulls = false;
        vector.isNull[0] = true;
        vector.isRepeating = true;
      } else if (vector != null) {
        Field field = table.layout().fields().get(table.fieldOf(column));
        fields[fillers.size()] = table.fieldOf(column);
        fillers.add(VectorFiller.of(vector, field.type()));
        longestArray = Math.max(longestArray, field.places());
      }
    }
    int capacity = Math.min(batch.getMaxSize(), MOST_VALUES / longestArray);
    batch.size = fill(fields, fillers.toArray(new VectorFiller[0]), capacity);
    return batch.size > 0;
  }

  private int fill(int[] fields, VectorFiller[] fillers, int capacity) throws IOException {
    RowDecoder row = rows.row();
    long bytes = 0;
    int size = 0;
    while (size < capacity && bytes < MOST_BYTES && rows.next()) {
      for (int index = 0; index < fillers.length; index++) {
        fillers[index].set(size, row.value(fields[index]));
      }
      bytes += rows.record().end() - rows.record().start();
      size++;
    }
    return size;
  }

  private void addPartitionValues(VectorizedRowBatch batch) {
    for (int index = 0; index < partitionValues.length; index++) {
      batch.cols[context.getDataColumnCount() + index].reset();
    }
    context.addPartitionColsToBatch(batch, partitionValues);
  }
}
