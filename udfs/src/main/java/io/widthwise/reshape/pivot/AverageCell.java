package io.widthwise.reshape.pivot;

import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The mean: of decimals a decimal with four more places, rounded half up; else a double. */
final class AverageCell extends TotalCell {
  /** As in Hive's own {@code avg}. */
  private static final int EXTRA_DECIMALS = 4;

  static Type type(Type value) {
    if (requireNumber(value).kind().isFloatingPoint() || value.kind().isInteger()) {
      return Type.of(Kind.DOUBLE);
    }
    if (!value.isBounded()) {
      return Type.of(Kind.DECIMAL);
    }
    int extra = Math.min(EXTRA_DECIMALS, Type.MAX_PRECISION - value.precision());
    return Type.decimal(value.precision() + extra, value.scale() + extra);
  }

  @Override
  Object ofExact(BigDecimal total, long count, Kind kind, @Nullable Type type) {
    if (kind == Kind.BIGINT) {
      return ofFloatingPoint(total.doubleValue(), count);
    }
    int scale = type != null && type.isBounded() ? type.scale() : total.scale() + EXTRA_DECIMALS;
    return total.divide(BigDecimal.valueOf(count), scale, RoundingMode.HALF_UP);
  }

  @Override
  double ofFloatingPoint(double total, long count) {
    return total / (double) count;
  }
}
