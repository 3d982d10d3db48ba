package io.widthwise.hive.functions;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.rows.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** {@code zip_rows}: parallel lists side by side, a row for each position. */
@Description(
    name = "zip_rows",
    value = "_FUNC_([delimiter,] list, list...) - Makes a row for each position of parallel lists",
    extended =
        "A list is an array or, after a delimiter, a string. Short lists end in NULL.\n"
            + "The columns are pos, from 1, then value1, value2 and so on.\n"
            + "Example:\n"
            + "  > SELECT _FUNC_(',', 'tea,milk', '2');\n"
            + "  1  tea   2\n"
            + "  2  milk  NULL")
public final class ZipRows extends TableFunction {
  @Override
  Rows plan(Call call, ObjectInspector[] arguments, Map<String, ObjectInspector> columns) {
    call.requireSize(2, Integer.MAX_VALUE);
    int first = call.type(0) instanceof ListTypeInfo ? 0 : 1;
    String delimiter = first == 0 ? null : call.constant(0, "delimiter");
    call.requireSize(first + 2, Integer.MAX_VALUE);
    columns.put("pos", PrimitiveObjectInspectorFactory.writableIntObjectInspector);
    Source[] lists = new Source[call.size() - first];
    for (int i = 0; i < lists.length; i++) {
      ObjectInspector argument = arguments[first + i];
      if (argument instanceof ListObjectInspector) {
        lists[i] = new Elements((ListObjectInspector) argument);
      } else if (delimiter != null && HiveTypes.isString(call.type(first + i))) {
        lists[i] = new Pieces(argument, delimiter);
      } else {
        throw call.wrongType(first + i, "list", "an array or, after a delimiter, a string");
      }
      columns.put("value" + (i + 1), lists[i].inspector());
    }
    return zip(lists, first);
  }

  private Rows zip(Source[] lists, int first) {
    IntWritable position = new IntWritable();
    List<@Nullable Object> row = new ArrayList<>(Collections.nCopies(lists.length + 1, position));
    return values -> {
      for (int i = 0; i < lists.length; i++) {
        lists[i].open(values[first + i]);
      }
      for (int pos = 1; ; pos++) {
        boolean any = false;
        for (int i = 0; i < lists.length; i++) {
          any |= lists[i].next(row, i + 1);
        }
        if (!any) {
          return;
        }
        position.set(pos);
        forward(row);
      }
    };
  }

  private interface Source {
    ObjectInspector inspector();

    void open(@Nullable Object list);

    /** Puts the next value in the row, or NULL past the end, and returns whether there was one. */
    boolean next(List<@Nullable Object> row, int column);
  }

  private static final class Elements implements Source {
    private final ListObjectInspector lists;
    private @Nullable Object list;
    private int length;
    private int index;

    Elements(ListObjectInspector lists) {
      this.lists = lists;
    }

    @Override
    public ObjectInspector inspector() {
      return lists.getListElementObjectInspector();
    }

    @Override
    public void open(@Nullable Object newList) {
      list = newList;
      length = list == null ? 0 : lists.getListLength(list);
      index = 0;
    }

    @Override
    public boolean next(List<@Nullable Object> row, int column) {
      boolean present = index < length;
      Object element = present ? lists.getListElement(list, index++) : null;
      SparkDecimals.check(element, inspector());
      row.set(column, element);
      return present;
    }
  }

  private static final class Pieces implements Source {
    private final Function<Object, Text> texts;
    private final Splitter splitter;
    private final Text value = new Text();
    private boolean isNull;

    Pieces(ObjectInspector inspector, String delimiter) {
      texts = Inputs.text(inspector);
      splitter = new Splitter(delimiter, "");
    }

    @Override
    public ObjectInspector inspector() {
      return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public void open(@Nullable Object list) {
      isNull = list == null;
      if (list != null) {
        Text text = texts.apply(list);
        splitter.open(text.getBytes(), text.getLength());
      }
    }

    @Override
    public boolean next(List<@Nullable Object> row, int column) {
      Slice piece = isNull ? null : splitter.next();
      if (piece != null) {
        value.set(piece.array(), piece.from(), piece.length());
      }
      row.set(column, piece == null ? null : value);
      return piece != null;
    }
  }
}
