package io.widthwise.reshape.pivot;

import io.widthwise.WidthwiseException;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Type;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The sum: a bigint of integers, a double of floating-point numbers, else an exact decimal. */
final class SumCell extends TotalCell {
  /** Room for ten billion of the largest value, as in Hive's own {@code sum}. */
  private static final int EXTRA_DIGITS = 10;

  static Type type(Type value) {
    if (requireNumber(value).kind().isFloatingPoint()) {
      return Type.of(Kind.DOUBLE);
    }
    if (value.kind().isInteger()) {
      return Type.of(Kind.BIGINT);
    }
    int precision = Math.min(Type.MAX_PRECISION, value.precision() + EXTRA_DIGITS);
    return value.isBounded() ? Type.decimal(precision, value.scale()) : value;
  }

  @Override
  Object ofExact(BigDecimal total, long count, Kind kind, @Nullable Type type) {
    if (kind == Kind.BIGINTEGER) {
      return total.toBigInteger();
    }
    if (kind == Kind.BIGINT) {
      if (total.precision() > 18 && total.toBigInteger().bitLength() >= Long.SIZE) {
        throw overflow(total, "bigint. Cast the values to a decimal.");
      }
      return total.longValue();
    }
    if (type != null
        && type.isBounded()
        && total.precision() - total.scale() > type.wholeDigits()) {
      throw overflow(total, type + ". Cast the values to a wider decimal, or to double.");
    }
    return total;
  }

  @Override
  double ofFloatingPoint(double total, long count) {
    return total;
  }

  private static WidthwiseException overflow(BigDecimal total, String typeAndMend) {
    return new WidthwiseException(
        "its sum, " + total.toPlainString() + ", overflows " + typeAndMend);
  }
}
