package io.widthwise.floor;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/**
 * {@code idle_rows(rows, columns, unread...)}: a table function for Hive that gives this many rows
 * of this many strings, always the same.
 */
public final class IdleRows extends GenericUDTF {
  private final transient List<Text> row = new ArrayList<>();
  private transient int rows;

  @Override
  @SuppressWarnings("deprecation") // The form that Hive calls for every table function.
  public StructObjectInspector initialize(ObjectInspector[] arguments) {
    rows = constant(arguments[0]);
    List<String> names = new ArrayList<>();
    List<ObjectInspector> columns = new ArrayList<>();
    row.clear();
    for (int column = 0; column < constant(arguments[1]); column++) {
      names.add("value" + column);
      columns.add(PrimitiveObjectInspectorFactory.writableStringObjectInspector);
      row.add(new Text("idle"));
    }
    return ObjectInspectorFactory.getStandardStructObjectInspector(names, columns);
  }

  private static int constant(ObjectInspector argument) {
    return ((IntWritable) ((ConstantObjectInspector) argument).getWritableConstantValue()).get();
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    for (int i = 0; i < rows; i++) {
      forward(row);
    }
  }

  @Override
  public void close() {}
}
