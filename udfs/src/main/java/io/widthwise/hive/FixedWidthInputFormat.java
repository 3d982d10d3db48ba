package io.widthwise.hive;

import io.widthwise.hadoop.FaultCounters;
import io.widthwise.hadoop.SplitReader;
import io.widthwise.rows.ReadListener;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedInputFormatInterface;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedSupport;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/**
 * Reads fixed-width files for {@link FixedWidthSerDe}: in batches where Hive vectorizes the query,
 * otherwise row by row. Hive shares one instance among all tables, so it keeps no state.
 */
public final class FixedWidthInputFormat extends FileInputFormat<RecordIdentifier, Writable>
    implements VectorizedInputFormatInterface {

  @Override
  public RecordReader<RecordIdentifier, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    FileSplit part = (FileSplit) split;
    PartitionDesc partition = QueryPlan.partitionOf(part.getPath(), job);
    TableSettings settings =
        partition == null
            ? TableSettings.ofJob(job)
            : new TableSettings(
                partition.getTableDesc().getProperties(), partition.getProperties());
    if (partition != null) {
      // Tez in local mode keeps this flag from a failed query, and then discards later results.
      IOContextMap.get(job).setIOExceptions(false);
    }
    TableLayout table = new TableLayout(settings, job);
    ReadListener counters =
        new FaultCounters(counter -> reporter.incrCounter(FaultCounters.GROUP, counter, 1));
    SplitReader input =
        new SplitReader(
            table.layout(), part.getPath(), part.getStart(), part.getLength(), job, counters);
    if (partition != null && BatchReader.isWanted(job)) {
      return BatchReader.open(input, table, partition, job);
    }
    return new RowByRowReader(input, new OpenFile(table, part.getPath(), input.rows(), counters));
  }

  @Override
  protected boolean isSplitable(FileSystem files, Path file) {
    return !SplitReader.isCompressed(file, files.getConf());
  }

  @Override
  public VectorizedSupport.Support[] getSupportedFeatures() {
    return new VectorizedSupport.Support[] {VectorizedSupport.Support.DECIMAL_64};
  }
}
