package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.layout.FieldType;
import io.widthwise.layout.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Fits numbers, however they were stored, into one numeric type, and loses nothing in silence. */
public final class NumberType {
  /** The most digits that any long can hold. */
  static final int LONG_DIGITS = 18;

  private static final long[] POWERS = new long[LONG_DIGITS + 1];

  /** The largest number that each power of ten can multiply within those digits. */
  private static final long[] SCALABLE = new long[LONG_DIGITS + 1];

  private static final int MOST_DIGITS = 38;

  static {
    POWERS[0] = 1;
    for (int exponent = 1; exponent <= LONG_DIGITS; exponent++) {
      POWERS[exponent] = 10 * POWERS[exponent - 1];
    }
    for (int exponent = 0; exponent <= LONG_DIGITS; exponent++) {
      SCALABLE[exponent] = POWERS[LONG_DIGITS - exponent] - 1;
    }
  }

  private final FieldType type;
  private final Kind kind;
  private final boolean floating;
  private final int scale;
  private final long least;
  private final long most;

  public NumberType(FieldType type) {
    this.type = type;
    kind = type.kind();
    floating = kind.isFloating();
    scale = type.scale();
    most = mostOf(type);
    least = kind == Kind.DECIMAL ? -most : -most - 1;
  }

  private static long mostOf(FieldType type) {
    switch (type.kind()) {
      case TINYINT:
        return Byte.MAX_VALUE;
      case SMALLINT:
        return Short.MAX_VALUE;
      case INT:
        return Integer.MAX_VALUE;
      case DECIMAL:
        return POWERS[Math.min(type.size(), LONG_DIGITS)] - 1;
      default:
        return Long.MAX_VALUE;
    }
  }

  static long powerOfTen(int exponent) {
    return POWERS[exponent];
  }

  boolean isFloating() {
    return floating;
  }

  int scale() {
    return scale;
  }

  /** Sets the value to {@code digits} with the last {@code decimals} of them after the point. */
  public void fit(long digits, int decimals, Value value) {
    int shift = scale - decimals;
    if (!floating && shift >= 0 && shift <= LONG_DIGITS) {
      long scaled = digits * POWERS[shift];
      long scalable = SCALABLE[shift];
      if (digits <= scalable && digits >= -scalable && scaled >= least && scaled <= most) {
        value.setNumber(scaled);
        return;
      }
    }
    fitUncommon(digits, decimals, value);
  }

  private void fitUncommon(long digits, int decimals, Value value) {
    // A quotient of two exactly held numbers is correctly rounded.
    boolean single = kind == Kind.FLOAT;
    long exact = single ? 1L << 24 : 1L << 53;
    if (floating && digits < exact && digits > -exact && decimals >= 0 && decimals <= 10) {
      long divisor = POWERS[decimals];
      value.setReal(single ? (float) digits / (float) divisor : (double) digits / (double) divisor);
    } else {
      fit(BigDecimal.valueOf(digits, decimals), value);
    }
  }

  public void fit(BigDecimal number, Value value) {
    if (floating) {
      String text = number.toString();
      double real = kind == Kind.FLOAT ? Float.parseFloat(text) : Double.parseDouble(text);
      if (Double.isInfinite(real) || (real == 0 && number.signum() != 0)) {
        throw outOfRange();
      }
      value.setReal(real);
      return;
    }
    BigDecimal scaled = rescale(number);
    if (kind == Kind.DECIMAL ? scaled.precision() > type.size() : !isIntegerInRange(scaled)) {
      throw outOfRange();
    }
    if (kind == Kind.DECIMAL && scaled.precision() > LONG_DIGITS) {
      value.setLarge(scaled);
    } else {
      value.setNumber(scaled.unscaledValue().longValue());
    }
  }

  private BigDecimal rescale(BigDecimal number) {
    // Judged before rescaling, which would build every digit of 1E999999999.
    BigDecimal bare = number.signum() == 0 ? BigDecimal.ZERO : number.stripTrailingZeros();
    if (bare.scale() > scale) {
      throw new BadValue(
          scale == 0 ? "a whole number" : "at most " + scale + " decimals, as in " + type,
          "Give it a decimal type with more decimals; nothing is rounded.");
    }
    if ((long) bare.precision() - bare.scale() > MOST_DIGITS) {
      throw outOfRange();
    }
    return bare.setScale(scale, RoundingMode.UNNECESSARY);
  }

  private boolean isIntegerInRange(BigDecimal integer) {
    return integer.compareTo(BigDecimal.valueOf(least)) >= 0
        && integer.compareTo(BigDecimal.valueOf(most)) <= 0;
  }

  /** A value of this type with the fewest digits that tell it from all others. */
  BigDecimal exact(Value value) {
    if (!floating) {
      return value.decimal(scale);
    }
    if (!Double.isFinite(value.real())) {
      throw new BadValue("a finite number", "");
    }
    return new BigDecimal(spell(value.real())).stripTrailingZeros();
  }

  /** A value of this type as a count of its smallest implied decimals. */
  BigDecimal implied(Value value, int decimals) {
    BigDecimal moved = exact(value).scaleByPowerOfTen(decimals).stripTrailingZeros();
    if (moved.scale() > 0) {
      throw new BadValue("a number that scale=" + decimals + " can hold", "Raise scale.");
    }
    return moved.setScale(0, RoundingMode.UNNECESSARY);
  }

  String spell(double real) {
    return kind == Kind.FLOAT ? Float.toString((float) real) : Double.toString(real);
  }

  private BadValue outOfRange() {
    return new BadValue("a number that fits " + type, "Give it a larger type.");
  }

  BadValue notANumber() {
    return new BadValue("a number (" + type + ")", "");
  }
}
