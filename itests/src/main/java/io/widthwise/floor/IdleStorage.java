package io.widthwise.floor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.pig.ResourceSchema;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;
import org.jspecify.annotations.Nullable;

/** Loads as many tuples as a file holds without reading it, and stores nothing. */
public final class IdleStorage extends PigStorage {
  private final Schema fields;
  private final int recordLength;
  private final List<Object> values = new ArrayList<>();
  private long rowsLeft;

  public IdleStorage() throws IOException {
    this("unused:int", "1");
  }

  public IdleStorage(String schema, String recordLength) throws IOException {
    this.fields = Utils.getSchemaFromString(schema);
    this.recordLength = Integer.parseInt(recordLength);
  }

  @Override
  public ResourceSchema getSchema(String location, Job job) {
    return new ResourceSchema(fields);
  }

  @Override
  @SuppressWarnings("rawtypes") // Pig's own signature.
  public void prepareToRead(RecordReader reader, PigSplit split) {
    try {
      rowsLeft = split.getWrappedSplit().getLength() / recordLength;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
    boolean[] wanted = wantedColumns();
    values.clear();
    for (int at = 0; at < fields.size(); at++) {
      if (wanted == null || (at < wanted.length && wanted[at])) {
        values.add(zero(fields.getFields().get(at).type));
      }
    }
  }

  @Override
  public @Nullable Tuple getNext() {
    return rowsLeft-- > 0 ? TupleFactory.getInstance().newTuple(values) : null;
  }

  @Override
  public void putNext(Tuple tuple) {}

  /** PigStorage keeps the projection under its signature. */
  private boolean @Nullable [] wantedColumns() {
    try {
      return (boolean[])
          ObjectSerializer.deserialize(
              UDFContext.getUDFContext().getUDFProperties(getClass()).getProperty(signature));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Object zero(byte type) {
    switch (type) {
      case DataType.INTEGER:
        return 0;
      case DataType.LONG:
        return 0L;
      case DataType.DOUBLE:
        return 0.0;
      default:
        return "";
    }
  }
}
