package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import java.math.BigInteger;

/** Zoned decimal, COBOL's DISPLAY: a byte a digit, with the sign punched over the last or first. */
final class ZonedCodec extends StoredNumberCodec {
  private static final int PLAIN = 0xF0;
  private static final int POSITIVE = 0xC0;
  private static final int NEGATIVE = 0xD0;

  /** In EBCDIC a byte is its zone and its digit. This gives each ASCII byte the same two halves. */
  private static final byte[] FROM_ASCII = new byte[256];

  private static final byte[] TO_ASCII = new byte[256];
  private static final byte[] UNCHANGED = new byte[256];

  static {
    // Micro Focus COBOL writes a minus over the digits as p to y. Later rows win for writing.
    String[] rows = {"pqrstuvwxy", "}JKLMNOPQR", "{ABCDEFGHI", "0123456789"};
    int[] zones = {NEGATIVE, NEGATIVE, POSITIVE, PLAIN};
    for (int row = 0; row < rows.length; row++) {
      for (int digit = 0; digit <= 9; digit++) {
        FROM_ASCII[rows[row].charAt(digit)] = (byte) (zones[row] | digit);
        TO_ASCII[zones[row] | digit] = (byte) rows[row].charAt(digit);
      }
    }
    for (int code = 0; code < UNCHANGED.length; code++) {
      UNCHANGED[code] = (byte) code;
    }
  }

  private final byte[] fromFile;
  private final byte[] toFile;
  private final byte space;

  ZonedCodec(Field field, FileOptions file) {
    super(field);
    boolean ebcdic = file.encoding().isEbcdic();
    fromFile = ebcdic ? UNCHANGED : FROM_ASCII;
    toFile = ebcdic ? UNCHANGED : TO_ASCII;
    space = file.encoding().blank()[0];
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    int first = from;
    while (first < to && (bytes[first] == space || bytes[first] == 0)) {
      first++;
    }
    if (first == to) {
      value.setNull();
      return;
    }
    long digits = 0;
    int sign = 0xF;
    for (int at = first; at < to; at++) {
      int code = fromFile[bytes[at] & 0xFF] & 0xFF;
      int zone = code >> 4;
      if (zone != 0xF) {
        boolean atAnEnd = at == first || at == to - 1;
        sign = zone >= 0xA && atAnEnd && sign == 0xF ? zone : badDigit();
      }
      digits = digits * 10 + ((code & 0xF) <= 9 ? code & 0xF : badDigit());
    }
    if (to - first <= NumberType.LONG_DIGITS) {
      accept(isNegative(sign) ? -digits : digits, value);
    } else {
      StringBuilder text = new StringBuilder(isNegative(sign) ? "-" : "");
      for (int at = first; at < to; at++) {
        text.append(fromFile[bytes[at] & 0xFF] & 0xF);
      }
      accept(new BigInteger(text.toString()), value);
    }
  }

  private static int badDigit() {
    throw new BadValue(
        "a zoned number: digits, with any sign punched over the last or the first",
        "Check its position. A sign or a point of its own is storage=text.");
  }

  @Override
  boolean store(BigInteger integer, int width, ByteBuilder out) {
    String digits = digitsOf(integer, width);
    for (int at = 0; at < width; at++) {
      int zone = at == width - 1 ? signNibble(integer) << 4 : PLAIN;
      out.append(toFile[zone | (digits.charAt(at) - '0')]);
    }
    return digits.length() == width;
  }
}
