package io.widthwise.hive.functions;

import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.pivot.Aggregate;
import io.widthwise.reshape.pivot.Columns;
import io.widthwise.reshape.pivot.PivotGroup;
import io.widthwise.reshape.pivot.Pivots;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** What {@code pivot_agg} and {@code pivot_map} share: a key, a value and an aggregate. */
abstract class PivotAggregation implements Aggregation<PivotGroup> {
  final TypeInfo keyType;
  final TypeInfo cellType;
  final UnaryOperator<@Nullable Object> cellOutput;
  private final TypeInfo valueType;
  private final Pivots pivots;

  PivotAggregation(Call call, @Nullable Columns columns, String aggregateName) {
    keyType = HiveTypes.storable(call.primitiveType(0, "key"));
    valueType = HiveTypes.storable(call.type(1));
    Aggregate aggregate = Aggregate.named(aggregateName);
    Type value = HiveTypes.of(valueType);
    Type result = aggregate.resultType(value);
    cellType = result == null ? valueType : HiveTypes.toHive(result);
    cellOutput = Outputs.of(cellType);
    pivots = new Pivots(columns, aggregate, value);
    pivots.expectKeys(HiveTypes.of(keyType));
  }

  abstract Input keyInput(ObjectInspector inspector);

  @Override
  public final PivotGroup newGroup() {
    return pivots.newGroup();
  }

  @Override
  public final BiConsumer<PivotGroup, Object[]> adder(ObjectInspector[] arguments) {
    Input key = keyInput(arguments[0]);
    Input value = Inputs.exact(valueType, arguments[1]);
    return (group, row) -> {
      Packer out = pivots.begin();
      key.pack(row[0], out);
      if (pivots.endKey()) {
        value.pack(row[1], out);
        pivots.addTo(group);
      }
    };
  }
}
