package io.widthwise.pig;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.Map;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** Translates between Pig's simple values and those of the reshaping functions. */
final class PigValues {
  private static final Map<Byte, Kind> KINDS = new HashMap<>();

  static {
    KINDS.put(DataType.BOOLEAN, Kind.BOOLEAN);
    KINDS.put(DataType.INTEGER, Kind.INT);
    KINDS.put(DataType.LONG, Kind.BIGINT);
    KINDS.put(DataType.BIGINTEGER, Kind.BIGINTEGER);
    KINDS.put(DataType.BIGDECIMAL, Kind.DECIMAL);
    KINDS.put(DataType.FLOAT, Kind.FLOAT);
    KINDS.put(DataType.DOUBLE, Kind.DOUBLE);
    KINDS.put(DataType.CHARARRAY, Kind.STRING);
    KINDS.put(DataType.BYTEARRAY, Kind.BINARY);
    KINDS.put(DataType.DATETIME, Kind.INSTANT);
  }

  private PigValues() {}

  /** The type of a field that must not be a tuple, a bag or a map. */
  static Type type(byte pigType) {
    Kind kind = KINDS.get(pigType == DataType.NULL ? DataType.BYTEARRAY : pigType);
    if (kind == null) {
      throw notSimple(pigType);
    }
    return Type.of(kind);
  }

  static byte pigType(Type type) {
    for (Map.Entry<Byte, Kind> known : KINDS.entrySet()) {
      if (known.getValue() == type.kind()) {
        return known.getKey();
      }
    }
    throw new IllegalArgumentException("Pig has no " + type);
  }

  /** Packs by the value's own class, since the combiner's stages may see no schema. */
  static void pack(@Nullable Object value, Packer out) {
    if (value == null) {
      out.putNull();
    } else if (isText(value)) {
      byte[] bytes = utf8(value);
      out.putBytes(value instanceof String ? Kind.STRING : Kind.BINARY, bytes, 0, bytes.length);
    } else if (value instanceof Integer || value instanceof Long) {
      out.putLong(value instanceof Long ? Kind.BIGINT : Kind.INT, ((Number) value).longValue());
    } else if (value instanceof Double || value instanceof Float) {
      Kind kind = value instanceof Double ? Kind.DOUBLE : Kind.FLOAT;
      out.putDouble(kind, ((Number) value).doubleValue());
    } else if (value instanceof BigDecimal) {
      out.putDecimal((BigDecimal) value);
    } else if (value instanceof BigInteger) {
      out.putBigInteger((BigInteger) value);
    } else if (value instanceof Boolean) {
      out.putLong(Kind.BOOLEAN, (Boolean) value ? 1 : 0);
    } else if (value instanceof DateTime) {
      DateTime time = (DateTime) value;
      Instant instant = Instant.ofEpochMilli(time.getMillis());
      int offsetSeconds = time.getZone().getOffset(time.getMillis()) / 1000;
      out.putInstant(instant.getEpochSecond(), instant.getNano(), offsetSeconds);
    } else {
      throw notSimple(DataType.findType(value));
    }
  }

  /** Pig's form of an unpacked value. */
  static @Nullable Object of(@Nullable Object value) {
    if (value instanceof Slice) {
      return value.toString();
    }
    if (value instanceof byte[]) {
      return new DataByteArray((byte[]) value);
    }
    if (value instanceof OffsetDateTime) {
      OffsetDateTime time = (OffsetDateTime) value;
      DateTimeZone zone = DateTimeZone.forOffsetMillis(time.getOffset().getTotalSeconds() * 1000);
      return new DateTime(time.toInstant().toEpochMilli(), zone);
    }
    return value;
  }

  static boolean isText(@Nullable Object value) {
    return value instanceof String || value instanceof DataByteArray;
  }

  /** The bytes of a chararray, or of a bytearray, which is what a field without a type holds. */
  static byte[] utf8(Object text) {
    if (!isText(text)) {
      throw new WidthwiseException(
          "Expected a chararray, not a " + DataType.findTypeName(text) + ".");
    }
    return text instanceof String ? ((String) text).getBytes(UTF_8) : ((DataByteArray) text).get();
  }

  private static WidthwiseException notSimple(byte pigType) {
    return new WidthwiseException(
        "Expected a field of a simple type, not a " + DataType.findTypeName(pigType) + ".");
  }
}
