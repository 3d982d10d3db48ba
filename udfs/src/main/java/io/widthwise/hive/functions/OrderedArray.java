package io.widthwise.hive.functions;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.list.ListGroup;
import io.widthwise.reshape.list.ListOptions;
import io.widthwise.reshape.list.Lists;
import io.widthwise.reshape.packed.Literals;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Unpacker;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** {@code ordered_array}: a group's values as an ordered array of their own type. */
@Description(
    name = "ordered_array",
    value = "_FUNC_(value [, sort_key [, options]]) - Collects a group's values, in order",
    extended =
        "Values are sorted by sort_key (a struct for several), then by value. NULLs are left out.\n"
            + "A constant string in the key's place is the options: desc, order=\"desc,asc\",\n"
            + "distinct, limit=N, null=VALUE, max.bytes=N.\n"
            + "Example:\n"
            + "  > SELECT deptno, _FUNC_(sal, 'desc limit=2') FROM emp GROUP BY deptno;\n"
            + "  10  [5000,2450]")
public final class OrderedArray extends AggregateFunction<ListGroup> {
  private static final long serialVersionUID = 1L;

  @Override
  Aggregation<ListGroup> plan(Call call) {
    call.requireSize(1, 3);
    return new ArrayAggregation(call);
  }

  private static final class ArrayAggregation extends ListAggregation {
    private final TypeInfo elementType;
    private final UnaryOperator<@Nullable Object> output;
    private final Unpacker unpacker = new Unpacker();
    private final Slice standIn = new Slice();

    ArrayAggregation(Call call) {
      super(call, 1, text -> Lists.ofValues(ListOptions.forArray(text)));
      elementType = HiveTypes.storable(call.type(0));
      output = Outputs.of(elementType);
      String nullText = options().nullText();
      if (nullText != null) {
        Packer packed = new Packer();
        Literals.pack("null", nullText, HiveTypes.of(elementType), packed);
        packed.view(standIn);
      }
    }

    @Override
    Input valueInput(TypeInfo type, ObjectInspector inspector) {
      return Inputs.exact(type, inspector);
    }

    @Override
    public ObjectInspector resultInspector() {
      return HiveTypes.writableInspector(TypeInfoFactory.getListTypeInfo(elementType));
    }

    @Override
    public @Nullable Object result(ListGroup group) {
      return group.values(
          value -> output.apply(unpacker.read(Unpacker.isNull(value) ? standIn : value)));
    }
  }
}
