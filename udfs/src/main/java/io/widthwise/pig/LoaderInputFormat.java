package io.widthwise.pig;

import io.widthwise.hadoop.FaultCounters;
import io.widthwise.hadoop.SplitReader;
import io.widthwise.layout.Layout;
import io.widthwise.rows.RowDecoder;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigFileInputFormat;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.jspecify.annotations.Nullable;

/** Splits files for the loader, and moves through each split's rows. */
final class LoaderInputFormat extends PigFileInputFormat<NullWritable, RowDecoder> {
  private final Function<Configuration, Layout> layout;

  LoaderInputFormat(Function<Configuration, Layout> layout) {
    this.layout = layout;
  }

  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return !SplitReader.isCompressed(file, job.getConfiguration());
  }

  @Override
  public RecordReader<NullWritable, RowDecoder> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new Reader(layout.apply(task.getConfiguration()));
  }

  private static final class Reader extends RecordReader<NullWritable, RowDecoder> {
    private final Layout layout;
    private @Nullable SplitReader input;

    Reader(Layout layout) {
      this.layout = layout;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
      // Pig starts the first reader of a task twice.
      close();
      FileSplit part = (FileSplit) split;
      FaultCounters counters =
          new FaultCounters(
              name -> PigStatusReporter.getInstance().incrCounter(FaultCounters.GROUP, name, 1));
      input =
          new SplitReader(
              layout,
              part.getPath(),
              part.getStart(),
              part.getLength(),
              task.getConfiguration(),
              counters);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
      return input != null && input.rows().next();
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public RowDecoder getCurrentValue() {
      return Objects.requireNonNull(input).rows().row();
    }

    @Override
    public float getProgress() {
      return input == null ? 0 : input.progress();
    }

    @Override
    public void close() throws IOException {
      if (input != null) {
        input.close();
        input = null;
      }
    }
  }
}
