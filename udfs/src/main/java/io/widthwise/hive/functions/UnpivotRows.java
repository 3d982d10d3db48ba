package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import io.widthwise.reshape.NameList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** {@code unpivot_rows}: a row for each column, with its name and its value. */
@Description(
    name = "unpivot_rows",
    value = "_FUNC_(names, value...) or _FUNC_(struct) - Makes a row for each column",
    extended =
        "The columns are name and value, in a type that holds every value. NULLs are kept.\n"
            + "Example:\n"
            + "  > SELECT _FUNC_('sal,comm', 1600, 0.5);\n"
            + "  sal   1600.0\n"
            + "  comm  0.5")
public final class UnpivotRows extends TableFunction {
  @Override
  Rows plan(Call call, ObjectInspector[] arguments, Map<String, ObjectInspector> columns) {
    call.requireSize(1, Integer.MAX_VALUE);
    columns.put("name", PrimitiveObjectInspectorFactory.writableStringObjectInspector);
    if (arguments[0] instanceof StructObjectInspector) {
      call.requireSize(1, 1);
      return ofStruct((StructObjectInspector) arguments[0], columns);
    }
    NameList list = new NameList(call.constant(0, "names"));
    if (list.size() != call.size() - 1) {
      throw new WidthwiseException(
          "There are " + list.size() + " name(s) for " + (call.size() - 1) + " value(s).");
    }
    Text[] names = new Text[list.size()];
    Arrays.setAll(names, i -> new Text(list.name(i)));
    CommonColumn column = new CommonColumn(Arrays.asList(arguments).subList(1, arguments.length));
    columns.put("value", column.inspector());
    List<@Nullable Object> row = new ArrayList<>(Collections.nCopies(2, null));
    return values -> {
      for (int i = 0; i < names.length; i++) {
        forwardPair(row, names[i], column.convert(i, values[i + 1]));
      }
    };
  }

  private Rows ofStruct(StructObjectInspector struct, Map<String, ObjectInspector> columns) {
    List<? extends StructField> fields = struct.getAllStructFieldRefs();
    Text[] names = new Text[fields.size()];
    Arrays.setAll(names, i -> new Text(fields.get(i).getFieldName()));
    List<ObjectInspector> inspectors = new ArrayList<>();
    fields.forEach(field -> inspectors.add(field.getFieldObjectInspector()));
    CommonColumn column = new CommonColumn(inspectors);
    columns.put("value", column.inspector());
    List<@Nullable Object> row = new ArrayList<>(Collections.nCopies(2, null));
    return values -> {
      for (int i = 0; values[0] != null && i < names.length; i++) {
        Object value = struct.getStructFieldData(values[0], fields.get(i));
        forwardPair(row, names[i], column.convert(i, value));
      }
    };
  }

  private void forwardPair(List<@Nullable Object> row, Text name, @Nullable Object value)
      throws HiveException {
    row.set(0, name);
    row.set(1, value);
    forward(row);
  }
}
