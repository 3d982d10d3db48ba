package io.widthwise.hive.functions;

import io.widthwise.reshape.packed.Packer;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;

/** Timestamps with a local time zone, kept apart because Hive 2.3 has no such classes. */
final class ZonedTimestamps {
  private ZonedTimestamps() {}

  static void pack(Object timestamp, Packer out) {
    ZonedDateTime time = ((TimestampTZ) timestamp).getZonedDateTime();
    out.putInstant(time.toEpochSecond(), time.getNano(), time.getOffset().getTotalSeconds());
  }

  static Object writable(OffsetDateTime time) {
    return new TimestampLocalTZWritable(new TimestampTZ(time.toZonedDateTime()));
  }
}
