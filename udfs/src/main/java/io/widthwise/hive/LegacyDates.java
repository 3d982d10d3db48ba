package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Arrays;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/**
 * Hive 2.3, which counts as {@code java.sql} does: by the Julian calendar before 15 October 1582,
 * and in the JVM's zone. A value keeps its year, month and day, or is refused.
 */
@SuppressWarnings("deprecation") // These are the writables of Hive 2.3.
final class LegacyDates extends HostDates {
  private static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();

  /** Days on which the JVM's zone crossed the date line, and which it may have left out. */
  private static final long[] DOUBTFUL_DAYS =
      ZoneId.systemDefault().getRules().getTransitions().stream()
          .filter(change -> change.getDuration().toDays() > 0)
          .map(ZoneOffsetTransition::getDateTimeBefore)
          .mapToLong(time -> time.toLocalDate().toEpochDay())
          .toArray();

  private final DateWritable date = new DateWritable();
  private final TimestampWritable timestamp = new TimestampWritable();

  /** Typed as the parent, so that verifying the caller does not load this class. */
  static HostDates newInstance() {
    return new LegacyDates();
  }

  @Override
  public Object date(int epochDay) {
    if (epochDay > FIRST_GREGORIAN_DAY && Arrays.binarySearch(DOUBTFUL_DAYS, epochDay) < 0) {
      date.set(epochDay);
      return date;
    }
    LocalDate day = LocalDate.ofEpochDay(epochDay);
    date.set(Date.valueOf(day));
    if (!date.get(false).toLocalDate().equals(day)) {
      throw missing("date", day);
    }
    return date;
  }

  @Override
  public Object timestamp(LocalDateTime time) {
    Timestamp instant = Timestamp.valueOf(time);
    if (!instant.toLocalDateTime().equals(time)) {
      throw missing("timestamp", time);
    }
    timestamp.set(instant);
    return timestamp;
  }

  @Override
  public int epochDay(Object value, PrimitiveObjectInspector inspector) {
    if (!inspector.preferWritable()) {
      return (int) ((Date) inspector.getPrimitiveJavaObject(value)).toLocalDate().toEpochDay();
    }
    int days = ((DateWritable) inspector.getPrimitiveWritableObject(value)).getDays();
    return days >= FIRST_GREGORIAN_DAY
        ? days
        : (int) new DateWritable(days).get(false).toLocalDate().toEpochDay();
  }

  @Override
  public LocalDateTime localDateTime(Object value, PrimitiveObjectInspector inspector) {
    return ((Timestamp) inspector.getPrimitiveJavaObject(value)).toLocalDateTime();
  }

  private static WidthwiseException missing(String type, Object value) {
    return new WidthwiseException(
        "Cannot hold the "
            + type
            + " "
            + value
            + " in this engine: its calendar, in the time zone "
            + ZoneId.systemDefault()
            + ", skips it. Read it as a string or, if the clocks were put"
            + " forward then, run with -Duser.timezone=UTC.");
  }
}
