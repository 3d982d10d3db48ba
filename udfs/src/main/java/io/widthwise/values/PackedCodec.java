package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import java.math.BigInteger;

/** Packed decimal, COBOL's COMP-3. */
final class PackedCodec extends StoredNumberCodec {
  private static final int LONG_BYTES = 9;

  private final byte space;

  PackedCodec(Field field, FileOptions file) {
    super(field);
    space = file.encoding().blank()[0];
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    int sign = bytes[to - 1] & 0xF;
    int lastDigit = (bytes[to - 1] >> 4) & 0xF;
    boolean bad = sign < 0xA || lastDigit > 9;
    long digits = 0;
    for (int at = from; at < to - 1; at++) {
      int high = (bytes[at] >> 4) & 0xF;
      int low = bytes[at] & 0xF;
      bad |= Math.max(high, low) > 9;
      digits = digits * 100 + high * 10L + low;
    }
    digits = digits * 10 + lastDigit;
    if (bad) {
      if (!isBlank(bytes, from, to)) {
        throw new BadValue(
            "a packed number: digits 0 to 9, then a sign from A to F",
            "Check its position, and that the file was transferred in binary.");
      }
      value.setNull();
    } else if (to - from <= LONG_BYTES) {
      accept(isNegative(sign) ? -digits : digits, value);
    } else {
      StringBuilder text = new StringBuilder(isNegative(sign) ? "-" : "");
      for (int at = from; at < to - 1; at++) {
        text.append((bytes[at] >> 4) & 0xF).append(bytes[at] & 0xF);
      }
      accept(new BigInteger(text.append(lastDigit).toString()), value);
    }
  }

  /** Whether the bytes are all spaces or all NUL, neither of which ends in a sign. */
  private boolean isBlank(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] != bytes[from]) {
        return false;
      }
    }
    return bytes[from] == space || bytes[from] == 0;
  }

  @Override
  boolean store(BigInteger integer, int width, ByteBuilder out) {
    String digits = digitsOf(integer, 2 * width - 1);
    if (digits.length() >= 2 * width) {
      return false;
    }
    for (int at = 0; at < digits.length(); at += 2) {
      int low = at + 1 < digits.length() ? digits.charAt(at + 1) - '0' : signNibble(integer);
      out.append(((digits.charAt(at) - '0') << 4) | low);
    }
    return true;
  }
}
