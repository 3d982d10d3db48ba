package io.widthwise.reshape.pivot;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.Unpacker;
import io.widthwise.reshape.packed.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A cell that adds its values up. An exact total is unbounded until the end, so whether it
 * overflows does not depend on the order of the values.
 */
abstract class TotalCell implements Cell {
  private static final Kind[] KINDS = Kind.values();

  private long count;

  /** The widest kind of number among the values. */
  private Kind kind = Kind.BIGINT;

  private long whole;
  private BigDecimal exact = BigDecimal.ZERO;
  private double floating;

  static Type requireNumber(Type value) {
    if (!value.kind().isExactNumber() && !value.kind().isFloatingPoint()) {
      throw new WidthwiseException(
          "Cannot add up values of type " + value + ". Cast them to a number.");
    }
    return value;
  }

  abstract Object ofExact(BigDecimal total, long count, Kind kind, @Nullable Type type);

  abstract double ofFloatingPoint(double total, long count);

  @Override
  public final void add(Slice value, Unpacker unpacker) {
    Kind added = Unpacker.kind(value);
    if (!added.isExactNumber() && !added.isFloatingPoint()) {
      throw new WidthwiseException(ValueText.excerpt(value) + " is not a number. Cast it to one.");
    }
    count++;
    if (added.isInteger()) {
      addWhole(unpacker.open(value).nextLong());
    } else {
      addOther(added, (Number) unpacker.open(value).next());
    }
  }

  private void addWhole(long number) {
    long sum = whole + number;
    if (((whole ^ sum) & (number ^ sum)) < 0) {
      exact = exact.add(BigDecimal.valueOf(number));
    } else {
      whole = sum;
    }
  }

  private void addOther(Kind added, Number number) {
    widen(added);
    if (added.isFloatingPoint()) {
      floating += number.doubleValue();
    } else if (added == Kind.BIGINTEGER) {
      exact = exact.add(new BigDecimal((BigInteger) number));
    } else {
      exact = exact.add((BigDecimal) number);
    }
  }

  private void widen(Kind other) {
    kind = other.compareTo(kind) > 0 ? other : kind;
  }

  @Override
  public final void save(Packer out) {
    if (count == 0) {
      return;
    }
    out.putLong(Kind.BIGINT, count);
    out.putLong(Kind.BIGINT, whole);
    if (kind != Kind.BIGINT || exact.signum() != 0) {
      out.putLong(Kind.INT, Arrays.binarySearch(KINDS, kind));
      out.putDouble(Kind.DOUBLE, floating);
      out.putDecimal(exact);
    }
  }

  @Override
  public final void merge(Slice saved, Unpacker unpacker) {
    count += unpacker.open(saved).nextLong();
    addWhole(unpacker.nextLong());
    if (unpacker.hasNext()) {
      widen(KINDS[(int) unpacker.nextLong()]);
      floating += (Double) unpacker.next();
      exact = exact.add((BigDecimal) unpacker.next());
    }
  }

  @Override
  public final @Nullable Object result(@Nullable Type type, Unpacker unpacker) {
    if (count == 0) {
      return null;
    }
    BigDecimal total = exact.add(BigDecimal.valueOf(whole));
    if (kind.isFloatingPoint()) {
      return ofFloatingPoint(floating + total.doubleValue(), count);
    }
    return ofExact(total, count, kind, type);
  }
}
