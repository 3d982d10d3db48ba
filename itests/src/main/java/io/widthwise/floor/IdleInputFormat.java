package io.widthwise.floor;

import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedInputFormatInterface;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedSupport;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Gives Hive as many rows as a file holds, without opening the file. */
public final class IdleInputFormat extends FileInputFormat<NullWritable, Writable>
    implements VectorizedInputFormatInterface {
  @Override
  public RecordReader<NullWritable, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    long rows = split.getLength() / job.getInt("widthwise.idle.record.length", 1);
    return new IdleReader(rows, Utilities.getVectorizedRowBatchCtx(job));
  }

  @Override
  public VectorizedSupport.Support[] getSupportedFeatures() {
    return new VectorizedSupport.Support[] {VectorizedSupport.Support.DECIMAL_64};
  }
}
