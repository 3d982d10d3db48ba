package io.widthwise.hive.functions;

import io.widthwise.hive.HostDates;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Input} for a column. */
final class Inputs {
  private Inputs() {}

  /** For values that are sorted, or come back in their own type. */
  static Input exact(TypeInfo type, ObjectInspector inspector) {
    if (HiveTypes.of(type).kind() == Kind.TIMESTAMP && HostDates.timestampsAreInstants()) {
      // When the clocks go back, two instants read the same.
      return (value, out) -> {
        Object time = ((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(value);
        Instant instant = ((Timestamp) time).toInstant();
        out.putInstant(instant.getEpochSecond(), instant.getNano(), 0);
      };
    }
    return shown(type, inspector);
  }

  /** For values that become text, or are matched with text. */
  static Input shown(TypeInfo type, ObjectInspector inspector) {
    if (inspector instanceof StructObjectInspector) {
      return struct((StructTypeInfo) type, (StructObjectInspector) inspector);
    }
    if (inspector instanceof ListObjectInspector) {
      return array((ListTypeInfo) type, (ListObjectInspector) inspector);
    }
    return primitive(HiveTypes.of(type), (PrimitiveObjectInspector) inspector);
  }

  /** Reads a string, a varchar or a char, the last without its padding. */
  static Function<Object, Text> text(ObjectInspector inspector) {
    if (inspector instanceof StringObjectInspector) {
      return ((StringObjectInspector) inspector)::getPrimitiveWritableObject;
    }
    return value -> {
      Object text = ((PrimitiveObjectInspector) inspector).getPrimitiveWritableObject(value);
      return text instanceof HiveCharWritable
          ? ((HiveCharWritable) text).getStrippedValue()
          : ((HiveVarcharWritable) text).getTextValue();
    };
  }

  private static Input primitive(Type type, PrimitiveObjectInspector inspector) {
    Kind kind = type.kind();
    HostDates dates = HostDates.create();
    switch (kind) {
      case STRING:
        Function<Object, Text> texts = text(inspector);
        return (value, out) -> {
          Text text = texts.apply(value);
          out.putBytes(Kind.STRING, text.getBytes(), 0, text.getLength());
        };
      case BINARY:
        return (value, out) -> {
          BytesWritable bytes = (BytesWritable) inspector.getPrimitiveWritableObject(value);
          out.putBytes(Kind.BINARY, bytes.getBytes(), 0, bytes.getLength());
        };
      case FLOAT:
      case DOUBLE:
        return (value, out) ->
            out.putDouble(kind, PrimitiveObjectInspectorUtils.getDouble(value, inspector));
      case SHORT_DECIMAL:
      case DECIMAL:
        return (value, out) -> {
          SparkDecimals.check(value, inspector);
          packDecimal((HiveDecimalWritable) inspector.getPrimitiveWritableObject(value), type, out);
        };
      case DATE:
        return (value, out) -> out.putLong(kind, dates.epochDay(value, inspector));
      case TIMESTAMP:
        return (value, out) -> out.putTimestamp(dates.localDateTime(value, inspector));
      case INSTANT:
        return (value, out) -> ZonedTimestamps.pack(inspector.getPrimitiveJavaObject(value), out);
      case MONTHS:
        return (value, out) -> {
          Object months = inspector.getPrimitiveJavaObject(value);
          out.putLong(kind, ((HiveIntervalYearMonth) months).getTotalMonths());
        };
      case DURATION:
        return (value, out) -> {
          HiveIntervalDayTime time = (HiveIntervalDayTime) inspector.getPrimitiveJavaObject(value);
          out.putDuration(Duration.ofSeconds(time.getTotalSeconds(), time.getNanos()));
        };
      default:
        return (value, out) ->
            out.putLong(kind, PrimitiveObjectInspectorUtils.getLong(value, inspector));
    }
  }

  /** Hive's inspectors give null for a decimal that does not fit its column. */
  private static void packDecimal(@Nullable HiveDecimalWritable number, Type type, Packer out) {
    if (number == null || !number.isSet()) {
      out.putNull();
    } else if (type.kind() == Kind.SHORT_DECIMAL) {
      out.putShortDecimal(number.serialize64(type.scale()), type.scale());
    } else {
      BigDecimal exact = number.getHiveDecimal().bigDecimalValue();
      out.putDecimal(exact.setScale(type.scale(), RoundingMode.HALF_UP));
    }
  }

  private static Input struct(StructTypeInfo type, StructObjectInspector inspector) {
    List<? extends StructField> fields = inspector.getAllStructFieldRefs();
    List<TypeInfo> types = HiveTypes.fieldsOf(type);
    Input[] inputs = new Input[fields.size()];
    Arrays.setAll(inputs, i -> exact(types.get(i), fields.get(i).getFieldObjectInspector()));
    return (value, out) -> {
      out.beginNested();
      for (int i = 0; i < inputs.length; i++) {
        packInside(inputs[i], inspector.getStructFieldData(value, fields.get(i)), out);
      }
      out.endNested();
    };
  }

  private static Input array(ListTypeInfo type, ListObjectInspector inspector) {
    Input element = exact(type.getListElementTypeInfo(), inspector.getListElementObjectInspector());
    return (value, out) -> {
      out.beginNested();
      for (int i = 0; i < inspector.getListLength(value); i++) {
        packInside(element, inspector.getListElement(value, i), out);
      }
      out.endNested();
    };
  }

  private static void packInside(Input input, @Nullable Object value, Packer out) {
    int start = out.length();
    input.pack(value, out);
    out.terminate(start);
  }
}
