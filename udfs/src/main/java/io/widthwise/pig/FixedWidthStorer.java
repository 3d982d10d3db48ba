package io.widthwise.pig;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.records.RecordFrame;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Stores a relation as fixed-width files. A folder whose name ends in {@code .gz} or {@code .bz2}
 * gets compressed ones.
 *
 * <pre>STORE emp INTO 'out' USING io.widthwise.pig.FixedWidthStorer('@emp.layout');</pre>
 */
public final class FixedWidthStorer extends StoreFunc {
  private static final String NAMES = "names";

  private final String argument;
  private String signature = "";
  private @Nullable RecordWriter<RecordFrame, ByteBuilder> records;
  private @Nullable TupleWriter writer;

  /** Takes a layout's text, or {@code @} and the path of a file that holds it. */
  public FixedWidthStorer(String layout) {
    argument = layout;
  }

  @Override
  public void setStoreFuncUDFContextSignature(String newSignature) {
    signature = newSignature;
  }

  private PigLayout source() {
    return new PigLayout(argument, getClass(), signature);
  }

  @Override
  public void checkSchema(ResourceSchema schema) throws IOException {
    source().shared().setProperty(NAMES, ObjectSerializer.serialize(schema.fieldNames()));
  }

  @Override
  public void setStoreLocation(String location, Job job) throws IOException {
    Path folder = new Path(location);
    FileOutputFormat.setOutputPath(job, folder);
    CompressionCodec codec = new CompressionCodecFactory(job.getConfiguration()).getCodec(folder);
    if (codec != null) {
      FileOutputFormat.setOutputCompressorClass(job, codec.getClass());
    }
    // Pig calls this while planning too, so a wrong layout stops the script before a job starts.
    String[] names = (String[]) ObjectSerializer.deserialize(source().shared().getProperty(NAMES));
    writer = source().use(job.getConfiguration(), layout -> new TupleWriter(layout, names));
  }

  @Override
  public OutputFormat<?, ?> getOutputFormat() {
    return new StorerOutputFormat();
  }

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // Pig hands back our own writer, raw.
  public void prepareToWrite(RecordWriter newRecords) {
    records = newRecords;
  }

  @Override
  public void putNext(Tuple tuple) throws IOException {
    try {
      Objects.requireNonNull(writer).write(tuple, Objects.requireNonNull(records));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
