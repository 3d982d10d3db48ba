package io.widthwise.hive;

import io.widthwise.layout.Field;
import io.widthwise.layout.FieldType;
import io.widthwise.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Turns values that are not NULL into Hive's writables, each field reusing its own. */
final class Writables {
  private Writables() {}

  static Function<Value, Object> of(Field field) {
    return field.isArray() ? arrayOf(field.type()) : of(field.type());
  }

  private static Function<Value, Object> arrayOf(FieldType type) {
    List<Function<Value, Object>> converters = new ArrayList<>();
    List<Object> list = new ArrayList<>();
    return array -> {
      list.clear();
      for (int index = 0; index < array.length(); index++) {
        if (index == converters.size()) {
          converters.add(of(type));
        }
        Value element = array.element(index);
        list.add(element.isNull() ? null : converters.get(index).apply(element));
      }
      return list;
    };
  }

  private static Function<Value, Object> of(FieldType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return reusing(new BooleanWritable(), (value, out) -> out.set(value.number() != 0));
      case TINYINT:
        return reusing(new ByteWritable(), (value, out) -> out.set((byte) value.number()));
      case SMALLINT:
        return reusing(new ShortWritable(), (value, out) -> out.set((short) value.number()));
      case INT:
        return reusing(new IntWritable(), (value, out) -> out.set((int) value.number()));
      case BIGINT:
        return reusing(new LongWritable(), (value, out) -> out.set(value.number()));
      case FLOAT:
        return reusing(new FloatWritable(), (value, out) -> out.set((float) value.real()));
      case DOUBLE:
        return reusing(new DoubleWritable(), (value, out) -> out.set(value.real()));
      case DECIMAL:
        return reusing(
            new HiveDecimalWritable(), (value, out) -> setDecimal(value, type.scale(), out));
      case STRING:
        return reusing(new Text(), Writables::setText);
      case VARCHAR:
        return reusing(
            new HiveVarcharWritable(), (value, out) -> setText(value, out.getTextValue()));
      case CHAR:
        return reusing(
            new HiveCharWritable(), (value, out) -> out.set(value.string(), type.size()));
      case DATE:
        HostDates dates = HostDates.create();
        return value -> dates.date((int) value.number());
      case TIMESTAMP:
        HostDates times = HostDates.create();
        return value -> times.timestamp(value.dateTime());
      default:
        return reusing(
            new BytesWritable(),
            (value, out) -> out.set(value.bytes(), value.start(), value.length()));
    }
  }

  private static <W> Function<Value, Object> reusing(W writable, BiConsumer<Value, W> setter) {
    return value -> {
      setter.accept(value, writable);
      return writable;
    };
  }

  private static void setText(Value value, Text text) {
    text.set(value.bytes(), value.start(), value.length());
  }

  static void setDecimal(Value value, int scale, HiveDecimalWritable decimal) {
    if (value.isLarge() || scale > 18) {
      decimal.set(HiveDecimal.create(value.decimal(scale)));
    } else {
      decimal.deserialize64(value.number(), scale);
    }
  }
}
