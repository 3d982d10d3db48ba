package io.widthwise.hive.functions;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.list.ListGroup;
import io.widthwise.reshape.list.ListOptions;
import io.widthwise.reshape.list.Lists;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** {@code list_agg}: a group's values as one ordered string. */
@Description(
    name = "list_agg",
    value = "_FUNC_(value, delimiter [, sort_key [, options]]) - Joins a group's values, in order",
    extended =
        "Values are sorted by sort_key (a struct for several), then by value. NULLs are left out.\n"
            + "A constant string in the key's place is the options: desc, order=\"desc,asc\",\n"
            + "distinct, limit=N, null=\"text\", escape, max.bytes=N, overflow=truncate.\n"
            + "Example:\n"
            + "  > SELECT deptno, _FUNC_(ename, ',', sal, 'desc limit=2') FROM emp GROUP BY deptno;\n"
            + "  10  KING,CLARK")
public final class ListAgg extends AggregateFunction<ListGroup> {
  private static final long serialVersionUID = 1L;

  @Override
  Aggregation<ListGroup> plan(Call call) {
    call.requireSize(2, 4);
    call.primitiveType(0, "value");
    String delimiter = call.constant(1, "delimiter");
    return new ListAggregation(
        call, 2, text -> Lists.ofText(delimiter, ListOptions.forText(text))) {
      @Override
      Input valueInput(TypeInfo type, ObjectInspector inspector) {
        return Inputs.shown(type, inspector);
      }

      @Override
      public ObjectInspector resultInspector() {
        return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
      }

      @Override
      public @Nullable Object result(ListGroup group) {
        Slice text = group.text();
        return text == null ? null : Outputs.text(text);
      }
    };
  }
}
