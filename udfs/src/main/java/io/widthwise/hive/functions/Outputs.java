package io.widthwise.hive.functions;

import io.widthwise.bytes.Slice;
import io.widthwise.hive.HostDates;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalDayTimeWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalYearMonthWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns unpacked values into new writables, for {@link HiveTypes#writableInspector}. */
final class Outputs {
  private Outputs() {}

  static UnaryOperator<@Nullable Object> of(TypeInfo type) {
    UnaryOperator<Object> present = present(type);
    return value -> value == null ? null : present.apply(value);
  }

  private static UnaryOperator<Object> present(TypeInfo type) {
    if (type instanceof StructTypeInfo) {
      List<UnaryOperator<@Nullable Object>> fields = new ArrayList<>();
      HiveTypes.fieldsOf(type).forEach(field -> fields.add(of(field)));
      return value -> nested((List<?>) value, fields::get);
    }
    if (type instanceof ListTypeInfo) {
      UnaryOperator<@Nullable Object> element = of(((ListTypeInfo) type).getListElementTypeInfo());
      return value -> nested((List<?>) value, index -> element);
    }
    switch (HiveTypes.of(type).kind()) {
      case BOOLEAN:
        return value -> new BooleanWritable((Boolean) value);
      case TINYINT:
        return value -> new ByteWritable((Byte) value);
      case SMALLINT:
        return value -> new ShortWritable((Short) value);
      case INT:
        return value -> new IntWritable((Integer) value);
      case BIGINT:
        return value -> new LongWritable((Long) value);
      case FLOAT:
        return value -> new FloatWritable((Float) value);
      case DOUBLE:
        return value -> new DoubleWritable((Double) value);
      case SHORT_DECIMAL:
      case DECIMAL:
        return value -> new HiveDecimalWritable(HiveDecimal.create((BigDecimal) value));
      case BINARY:
        return value -> new BytesWritable((byte[]) value);
      case DATE:
        return value -> HostDates.create().date((int) ((LocalDate) value).toEpochDay());
      case TIMESTAMP:
        return Outputs::timestamp;
      case INSTANT:
        return value -> ZonedTimestamps.writable((OffsetDateTime) value);
      case MONTHS:
        return value ->
            new HiveIntervalYearMonthWritable(
                new HiveIntervalYearMonth(((Period) value).getMonths()));
      case DURATION:
        return value -> interval((Duration) value);
      default:
        return string(type);
    }
  }

  static Text text(Slice utf8) {
    Text text = new Text();
    text.set(utf8.array(), utf8.from(), utf8.length());
    return text;
  }

  private static UnaryOperator<Object> string(TypeInfo type) {
    if (!(type instanceof BaseCharTypeInfo)) {
      return value -> text((Slice) value);
    }
    int length = ((BaseCharTypeInfo) type).getLength();
    return HiveTypes.category(type) == PrimitiveObjectInspector.PrimitiveCategory.CHAR
        ? value -> new HiveCharWritable(new HiveChar(value.toString(), length))
        : value -> new HiveVarcharWritable(new HiveVarchar(value.toString(), length));
  }

  @SuppressWarnings("deprecation") // An instant comes only from Hive 2.3, whose writable this is.
  private static Object timestamp(Object time) {
    return time instanceof OffsetDateTime
        ? new TimestampWritable(Timestamp.from(((OffsetDateTime) time).toInstant()))
        : HostDates.create().timestamp((LocalDateTime) time);
  }

  @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // Java 8 has no toSeconds.
  private static Object interval(Duration time) {
    return new HiveIntervalDayTimeWritable(
        new HiveIntervalDayTime(time.getSeconds(), time.getNano()));
  }

  private static List<@Nullable Object> nested(
      List<?> values, IntFunction<UnaryOperator<@Nullable Object>> outputs) {
    List<@Nullable Object> writables = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      writables.add(outputs.apply(i).apply(values.get(i)));
    }
    return writables;
  }
}
