package io.widthwise.reshape.packed;

import io.widthwise.bytes.Slice;
import java.util.Locale;

/**
 * The kinds of value that the functions know, each with the Java class that stands for it. A packed
 * value starts with its kind's tag, so a partial result can be read without a schema.
 */
public enum Kind {
  /** {@link Boolean}. */
  BOOLEAN(0),
  /** {@link Byte}. */
  TINYINT(0),
  /** {@link Short}. */
  SMALLINT(0),
  /** {@link Integer}. */
  INT(0),
  /** {@link Long}. */
  BIGINT(0),
  /** {@link java.math.BigInteger}. */
  BIGINTEGER(0),
  /** {@link java.math.BigDecimal} of up to 18 digits, from a column with a fixed scale. */
  SHORT_DECIMAL(0),
  /** Any {@link java.math.BigDecimal}. Its spelling is the number of trailing zeros. */
  DECIMAL(4),
  /** {@link Float}. Its spelling is the sign of zero. */
  FLOAT(1),
  /** {@link Double}. Its spelling is the sign of zero. */
  DOUBLE(1),
  /** A {@link Slice} of UTF-8. */
  STRING(0),
  /** A byte array. */
  BINARY(0),
  /** {@link java.time.LocalDate}. */
  DATE(0),
  /** {@link java.time.LocalDateTime}. */
  TIMESTAMP(0),
  /** {@link java.time.OffsetDateTime}. Its spelling is the offset. */
  INSTANT(4),
  /** {@link java.time.Period} of whole months. */
  MONTHS(0),
  /** {@link java.time.Duration}. */
  DURATION(0),
  /** A {@link java.util.List} of a struct's fields or an array's elements. */
  NESTED(0);

  /** Closes a nested value, and sorts a shorter one first. */
  static final int END = 0;

  /** Set in the tag of a string or binary that marks its own end. */
  static final int TERMINATED = 0x40;

  /** NULL's tag, which is never inverted, so that it sorts last in both directions. */
  static final byte NULL = (byte) 0xFF;

  private static final Kind[] ALL = values();

  /** How many final bytes tell equal values apart, as 1.5 and 1.50. Zeros are the plainest form. */
  final int spellingBytes;

  Kind(int spellingBytes) {
    this.spellingBytes = spellingBytes;
  }

  @SuppressWarnings("EnumOrdinal") // Tags live only as long as one query.
  int tag() {
    return ordinal() + 1;
  }

  /** The kind of a tag other than NULL's, inverted or not. */
  static Kind ofTag(byte tag) {
    return ALL[((tag < 0 ? ~tag : tag) & ~TERMINATED) - 1];
  }

  /** Whether this is an integer of 64 bits or fewer. */
  public boolean isInteger() {
    return compareTo(TINYINT) >= 0 && compareTo(BIGINT) <= 0;
  }

  public boolean isExactNumber() {
    return compareTo(TINYINT) >= 0 && compareTo(DECIMAL) <= 0;
  }

  public boolean isFloatingPoint() {
    return this == FLOAT || this == DOUBLE;
  }

  public boolean isBytes() {
    return this == STRING || this == BINARY;
  }

  /** The word for this kind in messages. */
  public String label() {
    return (this == SHORT_DECIMAL ? DECIMAL : this).name().toLowerCase(Locale.ROOT);
  }
}
