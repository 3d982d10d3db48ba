package io.widthwise.hive;

import io.widthwise.records.RecordSink;
import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator.RecordWriter;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.Progressable;

/**
 * Writes the records of {@link FixedWidthSerDe}. It extends Hive's text format because only that
 * one's compressed files get the extension by which they are recognized again.
 */
public final class FixedWidthOutputFormat
    extends HiveIgnoreKeyTextOutputFormat<NullWritable, Writable> {

  @Override
  public RecordWriter getHiveRecordWriter(
      JobConf job,
      Path file,
      Class<? extends Writable> valueClass,
      boolean compressed,
      Properties table,
      Progressable progress)
      throws IOException {
    RecordSink sink =
        new RecordSink(
            Utilities.createCompressedStream(
                job, file.getFileSystem(job).create(file, progress), compressed));
    return new RecordWriter() {
      @Override
      public void write(Writable row) throws IOException {
        if (!(row instanceof EncodedRecord)) {
          throw new IOException(
              "FixedWidthOutputFormat needs ROW FORMAT SERDE '"
                  + FixedWidthSerDe.class.getName()
                  + "'.");
        }
        EncodedRecord record = (EncodedRecord) row;
        sink.write(record.frame(), record.getBytes(), record.getLength());
      }

      @Override
      public void close(boolean abort) throws IOException {
        sink.close();
      }
    };
  }
}
