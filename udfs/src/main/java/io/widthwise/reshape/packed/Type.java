package io.widthwise.reshape.packed;

/** A column's kind and, for exact numbers that have them, its precision and scale. */
public final class Type {
  public static final int MAX_PRECISION = 38;
  private static final int MAX_SHORT_PRECISION = 18;

  private final Kind kind;
  private final int precision;
  private final int scale;

  private Type(Kind kind, int precision, int scale) {
    this.kind = kind;
    this.precision = precision;
    this.scale = scale;
  }

  /** A type with no declared size. Such a decimal, as Pig has them, is unbounded. */
  public static Type of(Kind kind) {
    switch (kind) {
      case TINYINT:
        return new Type(kind, 3, 0);
      case SMALLINT:
        return new Type(kind, 5, 0);
      case INT:
        return new Type(kind, 10, 0);
      case BIGINT:
        return new Type(kind, 19, 0);
      default:
        return new Type(kind, 0, 0);
    }
  }

  public static Type decimal(int precision, int scale) {
    Kind kind = precision <= MAX_SHORT_PRECISION ? Kind.SHORT_DECIMAL : Kind.DECIMAL;
    return new Type(kind, precision, scale);
  }

  public Kind kind() {
    return kind;
  }

  /** Whether this is an exact number with a limit on its digits. */
  public boolean isBounded() {
    return precision > 0;
  }

  public int precision() {
    return precision;
  }

  public int scale() {
    return scale;
  }

  public int wholeDigits() {
    return precision - scale;
  }

  @Override
  public String toString() {
    boolean sized = isBounded() && !kind.isInteger();
    return kind.label() + (sized ? "(" + precision + "," + scale + ")" : "");
  }
}
