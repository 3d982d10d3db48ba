package io.widthwise.hive.functions;

import static java.util.Objects.requireNonNull;

import io.widthwise.WidthwiseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A function that makes rows, and whose call is checked when it compiles. */
abstract class TableFunction extends GenericUDTF {
  /** Makes the rows for one set of arguments. */
  @FunctionalInterface
  interface Rows {
    void forwardAll(Object[] arguments) throws HiveException;
  }

  private transient @Nullable Rows rows;

  /**
   * Checks the call, and throws a {@link WidthwiseException} if it is wrong.
   *
   * @param columns takes the name and the inspector of each column of the result
   */
  abstract Rows plan(Call call, ObjectInspector[] arguments, Map<String, ObjectInspector> columns);

  @Override
  @SuppressWarnings("deprecation") // The one form that every Hive and Spark calls.
  public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Map<String, ObjectInspector> columns = new LinkedHashMap<>();
    try {
      rows = plan(new Call(arguments), arguments, columns);
    } catch (WidthwiseException e) {
      throw Call.refusal(this, e);
    }
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        new ArrayList<>(columns.keySet()), new ArrayList<>(columns.values()));
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    requireNonNull(rows).forwardAll(arguments);
  }

  @Override
  public void close() {}

  /** The function's name, which {@code EXPLAIN} shows. */
  @Override
  public String toString() {
    return getClass().getAnnotation(Description.class).name();
  }
}
