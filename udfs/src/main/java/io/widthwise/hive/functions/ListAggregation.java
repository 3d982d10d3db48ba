package io.widthwise.hive.functions;

import io.widthwise.reshape.list.ListGroup;
import io.widthwise.reshape.list.ListOptions;
import io.widthwise.reshape.list.Lists;
import io.widthwise.reshape.packed.Packer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** What {@code list_agg} and {@code ordered_array} share: a value, perhaps a key, and options. */
abstract class ListAggregation implements Aggregation<ListGroup> {
  private final Call call;
  private final Lists lists;
  private final int keyIndex;
  private final List<TypeInfo> keyTypes;

  /** Starts on a call whose optional {@code sort_key} and {@code options} begin at this index. */
  ListAggregation(Call call, int keyIndex, Function<String, Lists> withOptions) {
    this.call = call;
    this.keyIndex = keyIndex;
    boolean optionsInstead = call.size() == keyIndex + 1 && call.isConstantString(keyIndex);
    lists =
        withOptions.apply(call.constant(optionsInstead ? keyIndex : keyIndex + 1, "options", ""));
    if (optionsInstead || call.size() == keyIndex) {
      keyTypes = Collections.emptyList();
    } else if (call.type(keyIndex) instanceof StructTypeInfo) {
      keyTypes = HiveTypes.fieldsOf(call.type(keyIndex));
    } else {
      keyTypes = Collections.singletonList(call.type(keyIndex));
    }
    keyTypes.forEach(HiveTypes::of);
    lists.options().directions(keyTypes.size());
  }

  abstract Input valueInput(TypeInfo type, ObjectInspector inspector);

  final ListOptions options() {
    return lists.options();
  }

  @Override
  public final ListGroup newGroup() {
    return lists.newGroup();
  }

  @Override
  public final BiConsumer<ListGroup, Object[]> adder(ObjectInspector[] arguments) {
    Input value = valueInput(call.type(0), arguments[0]);
    int keyCount = keyTypes.size();
    BiConsumer<@Nullable Object, Packer> keys = keyCount == 0 ? null : keys(arguments[keyIndex]);
    return (group, row) -> {
      Packer out = lists.begin(keyCount);
      if (keys != null) {
        keys.accept(row[keyIndex], out);
      }
      if (lists.needsValue(group)) {
        value.pack(row[0], out);
        lists.addTo(group);
      }
    };
  }

  /** Packs and ends each key, NULL or not. A NULL struct is a NULL for each of its fields. */
  private BiConsumer<@Nullable Object, Packer> keys(ObjectInspector inspector) {
    if (!(inspector instanceof StructObjectInspector)) {
      Input key = Inputs.exact(keyTypes.get(0), inspector);
      return (value, out) -> {
        key.pack(value, out);
        lists.endKey();
      };
    }
    StructObjectInspector struct = (StructObjectInspector) inspector;
    List<? extends StructField> fields = struct.getAllStructFieldRefs();
    Input[] keys = new Input[fields.size()];
    Arrays.setAll(
        keys, i -> Inputs.exact(keyTypes.get(i), fields.get(i).getFieldObjectInspector()));
    return (value, out) -> {
      for (int i = 0; i < keys.length; i++) {
        keys[i].pack(struct.getStructFieldData(value, fields.get(i)), out);
        lists.endKey();
      }
    };
  }
}
