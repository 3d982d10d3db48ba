package io.widthwise.hive.functions;

import io.widthwise.reshape.pivot.Columns;
import io.widthwise.reshape.pivot.PivotGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** {@code pivot_agg}: a group's rows as a struct with a typed field for each listed key. */
@Description(
    name = "pivot_agg",
    value = "_FUNC_(key, value, columns [, aggregate]) - Makes a struct with a field for each key",
    extended =
        "columns lists the keys: 'Q1,Q2' or '2024-01 as jan, 2024-02 as feb'. Others are ignored.\n"
            + "aggregate is only (two different values are an error), sum, count, min, max or avg.\n"
            + "Example:\n"
            + "  > SELECT deptno, _FUNC_(job, sal, 'CLERK,MANAGER', 'sum') FROM emp GROUP BY deptno;\n"
            + "  10  {\"clerk\":1300,\"manager\":2450}")
public final class PivotAgg extends AggregateFunction<PivotGroup> {
  private static final long serialVersionUID = 1L;

  @Override
  Aggregation<PivotGroup> plan(Call call) {
    call.requireSize(3, 4);
    Columns columns = new Columns(call.constant(2, "columns"));
    return new PivotAggregation(call, columns, call.constant(3, "aggregate", "only")) {
      @Override
      Input keyInput(ObjectInspector inspector) {
        return Inputs.shown(keyType, inspector);
      }

      @Override
      public ObjectInspector resultInspector() {
        List<String> names = new ArrayList<>(columns.names());
        List<ObjectInspector> cells =
            new ArrayList<>(
                Collections.nCopies(names.size(), HiveTypes.writableInspector(cellType)));
        return ObjectInspectorFactory.getStandardStructObjectInspector(names, cells);
      }

      @Override
      public Object result(PivotGroup group) {
        List<@Nullable Object> cells = Arrays.asList(group.columns());
        cells.replaceAll(cellOutput);
        return cells;
      }
    };
  }
}
