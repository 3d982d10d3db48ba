package io.widthwise.pig;

import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.rows.RowDecoder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.pig.Expression;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPredicatePushdown;
import org.apache.pig.LoadPushDown;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Loads fixed-width files, with a schema from the layout. It converts only the fields that the
 * script uses, and makes no tuple of a record that the first FILTER would drop.
 *
 * <pre>emp = LOAD 'emp.txt' USING io.widthwise.pig.FixedWidthLoader('empno int 1-10, ename 12-21');
 * </pre>
 */
public final class FixedWidthLoader extends LoadFunc
    implements LoadMetadata, LoadPushDown, LoadPredicatePushdown {
  private static final String PROJECTION = "projection";
  private static final String FILTER = "filter";

  private final String argument;
  private final TupleFactory tuples = TupleFactory.getInstance();
  private String signature = "";
  private @Nullable Layout layout;
  private @Nullable RecordReader<?, ?> reader;
  private int[] fields = new int[0];
  private FieldObjects[] objects = new FieldObjects[0];
  private Predicate<RowDecoder> filter = row -> true;

  /** Takes a layout's text, or {@code @} and the path of a file that holds it. */
  public FixedWidthLoader(String layout) {
    argument = layout;
  }

  @Override
  public void setUDFContextSignature(String newSignature) {
    signature = newSignature;
  }

  private PigLayout source() {
    return new PigLayout(argument, getClass(), signature);
  }

  private Layout layout(Configuration conf) {
    if (layout == null) {
      layout = source().read(conf);
    }
    return layout;
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    FileInputFormat.setInputPaths(job, location);
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new LoaderInputFormat(this::layout);
  }

  @Override
  @SuppressWarnings("rawtypes") // Pig declares the parameter raw.
  public void prepareToRead(RecordReader newReader, PigSplit split) throws IOException {
    reader = newReader;
    Layout file = layout(split.getConf());
    Properties shared = source().shared();
    int[] wanted = (int[]) ObjectSerializer.deserialize(shared.getProperty(PROJECTION));
    fields = wanted != null ? wanted : IntStream.range(0, file.fields().size()).toArray();
    objects =
        IntStream.of(fields)
            .mapToObj(field -> new FieldObjects(file.fields().get(field)))
            .toArray(FieldObjects[]::new);
    PushedFilter pushed = (PushedFilter) ObjectSerializer.deserialize(shared.getProperty(FILTER));
    if (pushed != null) {
      filter = pushed.on(file);
    }
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    RecordReader<?, ?> rows = Objects.requireNonNull(reader);
    try {
      while (rows.nextKeyValue()) {
        RowDecoder row = (RowDecoder) rows.getCurrentValue();
        if (filter.test(row)) {
          return tupleOf(row);
        }
      }
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  private Tuple tupleOf(RowDecoder row) {
    List<Object> values = new ArrayList<>(fields.length);
    for (int index = 0; index < fields.length; index++) {
      values.add(objects[index].objectOf(row.value(fields[index])));
    }
    return tuples.newTupleNoCopy(values);
  }

  @Override
  public ResourceSchema getSchema(String location, Job job) throws IOException {
    List<ResourceFieldSchema> schemas = new ArrayList<>();
    for (Field field : source().read(job.getConfiguration()).fields()) {
      schemas.add(new FieldObjects(field).schema());
    }
    return new ResourceSchema().setFields(schemas.toArray(new ResourceFieldSchema[0]));
  }

  @Override
  public List<OperatorSet> getFeatures() {
    return Collections.singletonList(OperatorSet.PROJECTION);
  }

  @Override
  public RequiredFieldResponse pushProjection(RequiredFieldList required) throws FrontendException {
    if (required == null || required.getFields() == null) {
      return new RequiredFieldResponse(false);
    }
    int[] wanted = required.getFields().stream().mapToInt(RequiredField::getIndex).toArray();
    try {
      source().shared().setProperty(PROJECTION, ObjectSerializer.serialize(wanted));
    } catch (IOException e) {
      throw new FrontendException(e);
    }
    return new RequiredFieldResponse(true);
  }

  @Override
  public List<String> getPredicateFields(String location, Job job) {
    return layout(job.getConfiguration()).fields().stream()
        .filter(field -> field.name() != null && !field.isArray())
        .map(Field::name)
        .collect(Collectors.toList());
  }

  @Override
  public List<Expression.OpType> getSupportedExpressionTypes() {
    return PushedFilter.OPERATORS;
  }

  @Override
  public void setPushdownPredicate(Expression predicate) throws IOException {
    source().shared().setProperty(FILTER, ObjectSerializer.serialize(new PushedFilter(predicate)));
  }

  @Override
  public @Nullable ResourceStatistics getStatistics(String location, Job job) {
    return null;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression partitionFilter) {
    // Never called, as there are no partition keys.
  }
}
