package io.widthwise.pig;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.records.RecordFrame;
import io.widthwise.records.RecordSink;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes the storer's records, each with its frame as the key, into a file for each task. */
final class StorerOutputFormat extends FileOutputFormat<RecordFrame, ByteBuilder> {
  @Override
  public RecordWriter<RecordFrame, ByteBuilder> getRecordWriter(TaskAttemptContext task)
      throws IOException {
    Configuration conf = task.getConfiguration();
    CompressionCodec codec =
        getCompressOutput(task)
            ? ReflectionUtils.newInstance(getOutputCompressorClass(task, GzipCodec.class), conf)
            : null;
    Path file = getDefaultWorkFile(task, codec == null ? "" : codec.getDefaultExtension());
    OutputStream out = file.getFileSystem(conf).create(file, false);
    RecordSink sink = new RecordSink(codec == null ? out : codec.createOutputStream(out));
    return new RecordWriter<RecordFrame, ByteBuilder>() {
      @Override
      public void write(RecordFrame frame, ByteBuilder record) throws IOException {
        sink.write(frame, record.array(), record.length());
      }

      @Override
      public void close(TaskAttemptContext finished) throws IOException {
        sink.close();
      }
    };
  }
}
