package io.widthwise.hive.functions;

import io.widthwise.reshape.packed.Unpacker;
import io.widthwise.reshape.pivot.PivotGroup;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** {@code pivot_map}: a group's rows as a map, for keys that are not known beforehand. */
@Description(
    name = "pivot_map",
    value = "_FUNC_(key, value [, aggregate]) - Makes a map with an entry for each key",
    extended =
        "aggregate is only (two different values are an error), sum, count, min, max or avg.\n"
            + "Example:\n"
            + "  > SELECT deptno, _FUNC_(job, empno, 'count') FROM emp GROUP BY deptno;\n"
            + "  10  {\"CLERK\":1,\"MANAGER\":1,\"PRESIDENT\":1}")
public final class PivotMap extends AggregateFunction<PivotGroup> {
  private static final long serialVersionUID = 1L;

  @Override
  Aggregation<PivotGroup> plan(Call call) {
    call.requireSize(2, 3);
    return new PivotAggregation(call, null, call.constant(2, "aggregate", "only")) {
      private final UnaryOperator<@Nullable Object> keyOutput = Outputs.of(keyType);
      private final Unpacker unpacker = new Unpacker();

      @Override
      Input keyInput(ObjectInspector inspector) {
        return Inputs.exact(keyType, inspector);
      }

      @Override
      public ObjectInspector resultInspector() {
        return HiveTypes.writableInspector(TypeInfoFactory.getMapTypeInfo(keyType, cellType));
      }

      @Override
      public @Nullable Object result(PivotGroup group) {
        return group.map(key -> keyOutput.apply(unpacker.read(key)), cellOutput);
      }
    };
  }
}
