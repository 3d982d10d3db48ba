package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.rows.ColumnSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;

/** {@code split_columns}: a delimited line as columns, or an error that shows it. */
@Description(
    name = "split_columns",
    value =
        "_FUNC_(text, delimiter, count [, options]) - Makes a column of each of the first pieces",
    extended =
        "Further pieces are ignored. Too few are an error that shows the text. NULL gives no row.\n"
            + "Options: trim, escape.\n"
            + "Example:\n"
            + "  > SELECT _FUNC_('geo, 7, extra', ',', 2, 'trim') AS (reason, total);\n"
            + "  geo  7")
public final class SplitColumns extends TableFunction {
  @Override
  Rows plan(Call call, ObjectInspector[] arguments, Map<String, ObjectInspector> columns) {
    call.requireSize(3, 4);
    call.requireString(0, "text");
    if (!(arguments[2] instanceof ConstantObjectInspector)) {
      throw new WidthwiseException("Argument 3, count, must be a constant.");
    }
    Object count = ((ConstantObjectInspector) arguments[2]).getWritableConstantValue();
    ColumnSplitter splitter =
        new ColumnSplitter(
            call.constant(1, "delimiter"), String.valueOf(count), call.constant(3, "options", ""));
    List<Text> row = new ArrayList<>();
    while (row.size() < splitter.count()) {
      row.add(new Text());
      columns.put("c" + row.size(), PrimitiveObjectInspectorFactory.writableStringObjectInspector);
    }

    Function<Object, Text> texts = Inputs.text(arguments[0]);
    ObjIntConsumer<Slice> fill =
        (column, index) -> row.get(index).set(column.array(), column.from(), column.length());
    return values -> {
      if (values[0] != null) {
        Text text = texts.apply(values[0]);
        splitter.split(text.getBytes(), text.getLength(), fill);
        forward(row);
      }
    };
  }
}
