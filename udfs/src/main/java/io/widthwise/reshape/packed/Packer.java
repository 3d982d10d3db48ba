package io.widthwise.reshape.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.bytes.ByteBuilder;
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
public final class Packer extends ByteBuilder {
  public void putNull() {
    append(Kind.NULL);
  }

  /** Packs a boolean, an integer, a date's epoch day or a number of months. */
  public void putLong(Kind kind, long number) {
    append(kind.tag());
    addSortable(number);
  }

  public void putBytes(Kind kind, byte[] bytes, int from, int to) {
    append(kind.tag());
    append(bytes, from, to);
  }

  public void putShortDecimal(long unscaled, int scale) {
    putLong(Kind.SHORT_DECIMAL, unscaled);
    append(scale);
  }

  public void putDouble(Kind kind, double number) {
    // Adding zero makes -0.0 equal to 0.0.
    long bits = Double.doubleToLongBits(number + 0.0);
    append(kind.tag());
    appendBigEndian(bits < 0 ? ~bits : bits ^ Long.MIN_VALUE, Long.BYTES);
    append(Double.compare(number, -0.0) == 0 ? 1 : 0);
  }

  public void putDecimal(BigDecimal number) {
    BigDecimal plain = number.stripTrailingZeros();
    append(Kind.DECIMAL.tag());
    addDigits(plain);
    appendBigEndian((long) number.scale() - plain.scale(), Kind.DECIMAL.spellingBytes);
  }

  public void putBigInteger(BigInteger number) {
    append(Kind.BIGINTEGER.tag());
    addDigits(new BigDecimal(number).stripTrailingZeros());
  }

  public void putTimestamp(LocalDateTime time) {
    putLong(Kind.TIMESTAMP, time.toEpochSecond(ZoneOffset.UTC));
    addSortable(time.getNano());
  }

  public void putInstant(long epochSecond, int nano, int offsetSeconds) {
    putLong(Kind.INSTANT, epochSecond);
    addSortable(nano);
    appendBigEndian(offsetSeconds, Kind.INSTANT.spellingBytes);
  }

  public void putDuration(Duration duration) {
    putLong(Kind.DURATION, duration.getSeconds());
    addSortable(duration.getNano());
  }

  /** Opens a struct or an array. Terminate each of its values. */
  public void beginNested() {
    append(Kind.NESTED.tag());
  }

  public void endNested() {
    append(Kind.END);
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
    for (int at = start + 1; at < length(); at++) {
      if ((array()[at] & 0xFE) == 0) {
        escapeFrom(at);
        break;
      }
    }
    append(0);
  }

  /** Writes the bytes 0 and 1 as 1 1 and 1 2, which keeps their order and frees 0 for the end. */
  private void escapeFrom(int from) {
    byte[] rest = Arrays.copyOfRange(array(), from, length());
    setLength(from);
    for (byte next : rest) {
      if ((next & 0xFE) == 0) {
        appendBigEndian(0x0101 + next, 2);
      } else {
        append(next);
      }
    }
  }

  /** Gives the last value, packed from {@code start}, the one form that all equal values share. */
  public void dropSpelling(int start) {
    if (!isNull(start)) {
      Arrays.fill(array(), length() - Kind.ofTag(array()[start]).spellingBytes, length(), (byte) 0);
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
    for (int at = start; at < length(); at++) {
      bytes[at] = (byte) ~bytes[at];
    }
  }

  /** A byte for the sign and the length, then only the bytes that the number needs. */
  private void addSortable(long number) {
    int count = (71 - Long.numberOfLeadingZeros(number < 0 ? ~number : number)) / 8;
    append(number < 0 ? 0x7F - count : 0x80 + count);
    appendBigEndian(number, count);
  }

  /** The sign, the exponent and the digits, all inverted below zero. */
  private void addDigits(BigDecimal plain) {
    append(plain.signum() + 1);
    int start = length();
    addSortable((long) plain.precision() - plain.scale());
    byte[] digits = plain.unscaledValue().abs().toString().getBytes(UTF_8);
    append(digits, 0, digits.length);
    append(0);
    if (plain.signum() < 0) {
      invertFrom(start);
    }
  }
}
