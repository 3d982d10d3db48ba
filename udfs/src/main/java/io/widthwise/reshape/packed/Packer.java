package io.widthwise.reshape.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;

/**
 * Writes values as bytes that sort as the values do, so that ordering, comparing and shipping any
 * type is the same work. {@link Unpacker} reads them back.
 *
 * <p>A string is packed bare, which is right for the last thing in a run of bytes. One that
 * something follows must be {@linkplain #terminate terminated}.
 */
public final class Packer extends Bytes {
  public void putNull() {
    add(Kind.NULL);
  }

  /** Packs a boolean, an integer, a date's epoch day or a number of months. */
  public void putLong(Kind kind, long number) {
    add(kind.tag());
    addSortable(number);
  }

  public void putBytes(Kind kind, byte[] bytes, int from, int to) {
    add(kind.tag());
    add(bytes, from, to);
  }

  public void putShortDecimal(long unscaled, int scale) {
    putLong(Kind.SHORT_DECIMAL, unscaled);
    add(scale);
  }

  public void putDouble(Kind kind, double number) {
    // Adding zero makes -0.0 equal to 0.0.
    long bits = Double.doubleToLongBits(number + 0.0);
    add(kind.tag());
    addBigEndian(bits < 0 ? ~bits : bits ^ Long.MIN_VALUE, Long.BYTES);
    add(Double.compare(number, -0.0) == 0 ? 1 : 0);
  }

  public void putDecimal(BigDecimal number) {
    BigDecimal plain = number.stripTrailingZeros();
    add(Kind.DECIMAL.tag());
    addDigits(plain);
    addBigEndian((long) number.scale() - plain.scale(), Kind.DECIMAL.spellingBytes);
  }

  public void putBigInteger(BigInteger number) {
    add(Kind.BIGINTEGER.tag());
    addDigits(new BigDecimal(number).stripTrailingZeros());
  }

  public void putTimestamp(LocalDateTime time) {
    putLong(Kind.TIMESTAMP, time.toEpochSecond(ZoneOffset.UTC));
    addSortable(time.getNano());
  }

  public void putInstant(long epochSecond, int nano, int offsetSeconds) {
    putLong(Kind.INSTANT, epochSecond);
    addSortable(nano);
    addBigEndian(offsetSeconds, Kind.INSTANT.spellingBytes);
  }

  public void putDuration(Duration duration) {
    putLong(Kind.DURATION, duration.getSeconds());
    addSortable(duration.getNano());
  }

  /** Opens a struct or an array. Terminate each of its values. */
  public void beginNested() {
    add(Kind.NESTED.tag());
  }

  public void endNested() {
    add(Kind.END);
  }

  /** Whether the last value, packed from {@code start}, is NULL. */
  public boolean isNull(int start) {
    return array()[start] == Kind.NULL;
  }

  /** Lets other bytes follow the last value, packed from {@code start}. */
  public void terminate(int start) {
    if (isNull(start) || !Kind.ofTag(array()[start]).isBytes()) {
      return;
    }
    array()[start] = (byte) (array()[start] | Kind.TERMINATED);
    for (int at = start + 1; at < size(); at++) {
      if ((array()[at] & 0xFE) == 0) {
        escapeFrom(at);
        break;
      }
    }
    add(0);
  }

  /** Writes the bytes 0 and 1 as 1 1 and 1 2, which keeps their order and frees 0 for the end. */
  private void escapeFrom(int from) {
    byte[] rest = Arrays.copyOfRange(array(), from, size());
    resize(from);
    for (byte next : rest) {
      if ((next & 0xFE) == 0) {
        addBigEndian(0x0101 + next, 2);
      } else {
        add(next);
      }
    }
  }

  /** Gives the last value, packed from {@code start}, the one form that all equal values share. */
  public void dropSpelling(int start) {
    if (!isNull(start)) {
      Arrays.fill(array(), size() - Kind.ofTag(array()[start]).spellingBytes, size(), (byte) 0);
    }
  }

  /** Makes the last value, packed from {@code start} and terminated, sort the other way. */
  public void reverse(int start) {
    if (!isNull(start)) {
      invertFrom(start);
    }
  }

  void invertFrom(int start) {
    byte[] bytes = array();
    for (int at = start; at < size(); at++) {
      bytes[at] = (byte) ~bytes[at];
    }
  }

  /** A byte for the sign and the length, then only the bytes that the number needs. */
  private void addSortable(long number) {
    int count = (71 - Long.numberOfLeadingZeros(number < 0 ? ~number : number)) / 8;
    add(number < 0 ? 0x7F - count : 0x80 + count);
    addBigEndian(number, count);
  }

  /** The sign, the exponent and the digits, all inverted below zero. */
  private void addDigits(BigDecimal plain) {
    add(plain.signum() + 1);
    int start = size();
    addSortable((long) plain.precision() - plain.scale());
    byte[] digits = plain.unscaledValue().abs().toString().getBytes(UTF_8);
    add(digits, 0, digits.length);
    add(0);
    if (plain.signum() < 0) {
      invertFrom(start);
    }
  }
}
