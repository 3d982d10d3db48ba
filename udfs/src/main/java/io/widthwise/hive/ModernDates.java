package io.widthwise.hive;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Hive 3 and later, whose calendar is that of {@code java.time}. Never loaded on Hive 2.3. */
final class ModernDates extends HostDates {
  private final DateWritableV2 date = new DateWritableV2();
  private final TimestampWritableV2 timestamp = new TimestampWritableV2();

  /** Typed as the parent, so that verifying the caller does not load this class. */
  static HostDates newInstance() {
    return new ModernDates();
  }

  @Override
  public Object date(int epochDay) {
    date.set(epochDay);
    return date;
  }

  @Override
  public Object timestamp(LocalDateTime time) {
    timestamp.set(Timestamp.ofEpochSecond(time.toEpochSecond(ZoneOffset.UTC), time.getNano()));
    return timestamp;
  }

  @Override
  public int epochDay(Object value, PrimitiveObjectInspector inspector) {
    return ((DateWritableV2) inspector.getPrimitiveWritableObject(value)).getDays();
  }

  @Override
  public LocalDateTime localDateTime(Object value, PrimitiveObjectInspector inspector) {
    Timestamp time = (Timestamp) inspector.getPrimitiveJavaObject(value);
    return LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), ZoneOffset.UTC);
  }
}
