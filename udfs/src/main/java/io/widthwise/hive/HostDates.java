package io.widthwise.hive;

import java.time.LocalDateTime;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/**
 * Dates and timestamps as the running Hive holds them. Hive 3 replaced their writables, so this is
 * the one place that may name either set; its methods give and take them as plain objects.
 *
 * <p>An instance owns one writable of each kind, which the next call overwrites. Keep one for each
 * column.
 */
public abstract class HostDates {
  private static final boolean LEGACY =
      !PrimitiveObjectInspectorFactory.writableDateObjectInspector
          .getPrimitiveWritableClass()
          .getName()
          .endsWith("V2");

  HostDates() {}

  public static HostDates create() {
    return LEGACY ? LegacyDates.newInstance() : ModernDates.newInstance();
  }

  /**
   * Whether this is Hive 2.3, as in Spark, where a timestamp is a {@link java.sql.Timestamp}: an
   * instant shown in the JVM's zone. In later versions it is a reading of the clock with no zone.
   */
  public static boolean timestampsAreInstants() {
    return LEGACY;
  }

  /**
   * The writable for a day of the ISO calendar, to be read by {@code writableDateObjectInspector}.
   *
   * @throws io.widthwise.WidthwiseException if the host has no such day
   */
  public abstract Object date(int epochDay);

  /**
   * The writable for a time, to be read by {@code writableTimestampObjectInspector}.
   *
   * @throws io.widthwise.WidthwiseException if the host has no such time
   */
  public abstract Object timestamp(LocalDateTime time);

  /** The day of the ISO calendar for a date that is not NULL. */
  public abstract int epochDay(Object date, PrimitiveObjectInspector inspector);

  /** What the clock reads at a timestamp that is not NULL. */
  public abstract LocalDateTime localDateTime(Object timestamp, PrimitiveObjectInspector inspector);
}
