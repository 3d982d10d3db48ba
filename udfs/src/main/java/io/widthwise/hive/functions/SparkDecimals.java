package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import io.widthwise.hive.HostDates;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** Spark calls every decimal argument a decimal(38,18), which would round or drop some values. */
final class SparkDecimals {
  static final boolean IN_SPARK = HostDates.timestampsAreInstants();

  private SparkDecimals() {}

  /** Refuses a decimal that its inspector would change. Any other value passes. */
  static void check(@Nullable Object value, ObjectInspector inspector) {
    if (IN_SPARK
        && value instanceof HiveDecimal
        && !value.equals(((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(value))) {
      throw new WidthwiseException(
          "Cannot take "
              + value
              + ": Spark passes it to a Hive function as "
              + inspector.getTypeName()
              + ". Cast it to a string first.");
    }
  }
}
