package io.widthwise.values;

import io.widthwise.bytes.ByteBuilder;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A typed value between a file and an engine. Each field has one, which is filled again for every
 * record; the field's type says which accessors apply.
 */
public final class Value {
  private static final Value[] NO_ELEMENTS = new Value[0];

  private final ByteBuilder room = new ByteBuilder();
  private boolean isNull = true;
  private long number;
  private int nanos;
  private double real;
  private @Nullable BigDecimal large;
  private byte[] bytes = room.array();
  private int start;
  private int length;
  private Value[] elements = NO_ELEMENTS;

  public boolean isNull() {
    return isNull;
  }

  public void setNull() {
    isNull = true;
  }

  /**
   * An integer; a boolean as 0 or 1; a date's days or a timestamp's seconds since 1970; or, unless
   * it {@link #isLarge}, a decimal without its point.
   */
  public long number() {
    return number;
  }

  public void setNumber(long newNumber) {
    isNull = false;
    number = newNumber;
    large = null;
  }

  /** A float or a double. */
  public double real() {
    return real;
  }

  public void setReal(double newReal) {
    isNull = false;
    real = newReal;
  }

  /** Whether a decimal has too many digits for {@link #number}. */
  public boolean isLarge() {
    return large != null;
  }

  /** An integer or a decimal, given its type's scale. */
  public BigDecimal decimal(int scale) {
    return large != null ? large : BigDecimal.valueOf(number, scale);
  }

  public void setLarge(BigDecimal decimal) {
    isNull = false;
    large = decimal;
  }

  public int nanos() {
    return nanos;
  }

  public LocalDateTime dateTime() {
    return LocalDateTime.ofEpochSecond(number, nanos, ZoneOffset.UTC);
  }

  public void setTimestamp(long epochSecond, int nanoOfSecond) {
    setNumber(epochSecond);
    nanos = nanoOfSecond;
  }

  /** The array that holds a string, in UTF-8, or a binary value. It is lent, not given. */
  public byte[] bytes() {
    return bytes;
  }

  public int start() {
    return start;
  }

  /** The bytes of a string or a binary value, or the elements of an array. */
  public int length() {
    return length;
  }

  public String string() {
    return new String(bytes, start, length, StandardCharsets.UTF_8);
  }

  public byte[] copyOfBytes() {
    return Arrays.copyOfRange(bytes, start, start + length);
  }

  public void setBytes(byte[] newBytes, int from, int to) {
    isNull = false;
    if (bytes != newBytes) {
      bytes = newBytes;
    }
    start = from;
    length = to - from;
  }

  public void setString(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    setBytes(utf8, 0, utf8.length);
  }

  /** A place for bytes that the record does not hold as they are. */
  public ByteBuilder room() {
    return room;
  }

  public Value element(int index) {
    return elements[index];
  }

  /** Makes it an array, whose elements are still to be set. */
  public void setElementCount(int count) {
    isNull = false;
    length = count;
    int made = elements.length;
    if (made < count) {
      elements = Arrays.copyOf(elements, count);
      for (int index = made; index < count; index++) {
        elements[index] = new Value();
      }
    }
  }
}
