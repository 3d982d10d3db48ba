package io.widthwise.hive.functions;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.rows.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/** {@code split_rows}: a row for each piece of a text. */
@Description(
    name = "split_rows",
    value = "_FUNC_(text, delimiter [, options]) - Makes a row for each piece of the text",
    extended =
        "The delimiter is literal text, not a pattern. Every piece is kept; NULL gives no row.\n"
            + "Options: trim, skip.empty, skip.trailing, index (a pos column first), escape.\n"
            + "Example:\n"
            + "  > SELECT _FUNC_('geo|budget', '|', 'index');\n"
            + "  1  geo\n"
            + "  2  budget")
public final class SplitRows extends TableFunction {
  @Override
  Rows plan(Call call, ObjectInspector[] arguments, Map<String, ObjectInspector> columns) {
    call.requireSize(2, 3);
    call.requireString(0, "text");
    Splitter splitter =
        new Splitter(call.constant(1, "delimiter"), call.constant(2, "options", ""));
    if (splitter.isIndexed()) {
      columns.put("pos", PrimitiveObjectInspectorFactory.writableIntObjectInspector);
    }
    columns.put("value", PrimitiveObjectInspectorFactory.writableStringObjectInspector);

    Function<Object, Text> texts = Inputs.text(arguments[0]);
    IntWritable position = new IntWritable();
    Text value = new Text();
    List<Object> row =
        new ArrayList<>(Arrays.asList(position, value).subList(2 - columns.size(), 2));
    return values -> {
      if (values[0] == null) {
        return;
      }
      Text text = texts.apply(values[0]);
      splitter.open(text.getBytes(), text.getLength());
      for (Slice piece = splitter.next(); piece != null; piece = splitter.next()) {
        position.set(splitter.position());
        value.set(piece.array(), piece.from(), piece.length());
        forward(row);
      }
    };
  }
}
