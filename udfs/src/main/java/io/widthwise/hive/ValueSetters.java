package io.widthwise.hive;

import io.widthwise.BadValue;
import io.widthwise.Excerpt;
import io.widthwise.layout.Field;
import io.widthwise.rows.RowEncoder;
import io.widthwise.values.NumberType;
import io.widthwise.values.Value;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns Hive's objects into values. Hive has already cast each to its column's type. */
final class ValueSetters {
  private ValueSetters() {}

  static void set(BiConsumer<Object, Value> setter, @Nullable Object data, Value value) {
    if (data == null) {
      value.setNull();
    } else {
      setter.accept(data, value);
    }
  }

  static BiConsumer<Object, Value> of(Field field, ObjectInspector inspector) {
    if (!(inspector instanceof ListObjectInspector)) {
      return ofPrimitive(field, (PrimitiveObjectInspector) inspector);
    }
    ListObjectInspector lists = (ListObjectInspector) inspector;
    BiConsumer<Object, Value> elements = of(field, lists.getListElementObjectInspector());
    return (list, value) -> {
      value.setElementCount(lists.getListLength(list));
      for (int index = 0; index < value.length(); index++) {
        set(elements, lists.getListElement(list, index), value.element(index));
      }
    };
  }

  private static BiConsumer<Object, Value> ofPrimitive(
      Field field, PrimitiveObjectInspector inspector) {
    if (inspector.getPrimitiveCategory() == PrimitiveCategory.VOID) {
      return (data, value) -> value.setNull();
    }
    switch (field.kind()) {
      case FLOAT:
      case DOUBLE:
        return (data, value) ->
            value.setReal(PrimitiveObjectInspectorUtils.getDouble(data, inspector));
      case DECIMAL:
        return ofDecimal(field, (HiveDecimalObjectInspector) inspector);
      case STRING:
      case VARCHAR:
      case CHAR:
        return ofString(inspector);
      case DATE:
        HostDates dates = HostDates.create();
        return (data, value) -> value.setNumber(dates.epochDay(data, inspector));
      case TIMESTAMP:
        HostDates times = HostDates.create();
        return (data, value) -> {
          LocalDateTime time = times.localDateTime(data, inspector);
          value.setTimestamp(time.toEpochSecond(ZoneOffset.UTC), time.getNano());
        };
      case BINARY:
        return (data, value) -> {
          BytesWritable bytes = PrimitiveObjectInspectorUtils.getBinary(data, inspector);
          value.setBytes(bytes.getBytes(), 0, bytes.getLength());
        };
      default:
        return (data, value) ->
            value.setNumber(PrimitiveObjectInspectorUtils.getLong(data, inspector));
    }
  }

  private static BiConsumer<Object, Value> ofDecimal(
      Field field, HiveDecimalObjectInspector inspector) {
    NumberType type = new NumberType(field.type());
    int scale = field.type().scale();
    boolean small = field.type().size() <= 18;
    return (data, value) -> {
      HiveDecimalWritable decimal = inspector.getPrimitiveWritableObject(data);
      if (decimal == null) {
        value.setNull();
      } else if (small
          && inspector.precision() == field.type().size()
          && inspector.scale() == scale) {
        value.setNumber(decimal.serialize64(scale));
      } else {
        try {
          type.fit(decimal.getHiveDecimal().bigDecimalValue(), value);
        } catch (BadValue problem) {
          throw RowEncoder.cannotWrite(Excerpt.of(decimal.toString()), field, problem);
        }
      }
    };
  }

  private static BiConsumer<Object, Value> ofString(PrimitiveObjectInspector inspector) {
    if (inspector.getPrimitiveCategory() == PrimitiveCategory.STRING) {
      return (data, value) -> {
        Text text = (Text) inspector.getPrimitiveWritableObject(data);
        value.setBytes(text.getBytes(), 0, text.getLength());
      };
    }
    boolean padded = inspector.getPrimitiveCategory() == PrimitiveCategory.CHAR;
    return (data, value) ->
        value.setString(
            padded
                ? PrimitiveObjectInspectorUtils.getHiveChar(data, inspector).getStrippedValue()
                : PrimitiveObjectInspectorUtils.getString(data, inspector));
  }
}
