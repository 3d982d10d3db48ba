package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Field;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Numbers in text with no format: digits, a sign at either end, a point, an exponent. */
final class PlainNumberCodec implements Codec {
  /** Enough for any double in full; longer text would take quadratic time to convert. */
  static final int LONGEST = 1100;

  private static final long ZEROS = '0' * Words.EACH_BYTE;
  private static final long POINTS = ('.' ^ '0') * Words.EACH_BYTE;
  private static final Pattern UNSIGNED =
      Pattern.compile("(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d{1,8})?");

  private final NumberType type;
  private final int impliedDecimals;

  PlainNumberCodec(Field field) {
    type = new NumberType(field.type());
    impliedDecimals = field.options().scale();
  }

  /** Most numbers are short, have no sign and end where their field does. */
  @Override
  public void readPadded(byte[] bytes, int from, int to, Value value) {
    int tail = Math.max(from, to - Long.BYTES);
    long word = Words.between(bytes, tail, to);
    int count = Long.BYTES - Words.leadingBlanks(word);
    if (!Words.areBlank(bytes, from, tail) || !readShort(word, count, false, value)) {
      Codec.super.readPadded(bytes, from, to, value);
    }
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    int first = from;
    int last = to;
    boolean negative = false;
    if (isSign(bytes[first])) {
      negative = bytes[first++] == '-';
    } else if (isSign(bytes[last - 1])) {
      negative = bytes[--last] == '-';
    }
    int count = last - first;
    if (count > Long.BYTES
        || !readShort(Words.between(bytes, first, last), count, negative, value)) {
      readLong(bytes, first, last, negative, value);
    }
  }

  /** Reads a word's last characters at once: a loop would mispredict on every number's length. */
  private boolean readShort(long characters, int count, boolean negative, Value value) {
    if (count == 0) {
      return false;
    }
    long word = (characters ^ ZEROS) & (-1L << (Long.SIZE - Byte.SIZE * count));
    long others = ((word + (0x7F - 9) * Words.EACH_BYTE) | word) & Words.HIGH_BITS;
    if (others == 0 && !negative) {
      type.fit(joinDigits(word), impliedDecimals, value);
      return true;
    }
    int points = Long.bitCount(others);
    long atPoint = (others >>> 7) * 0xFF;
    if (points > 1 || count <= points || ((word ^ POINTS) & atPoint) != 0) {
      return false;
    }
    long beforePoint = (others >>> 7) - points;
    long digits = joinDigits(((word & beforePoint) << 8) | (word & ~(beforePoint | atPoint)));
    if (negative && digits == 0) {
      return false;
    }
    int decimals = impliedDecimals + points * (7 - Words.first(others) - impliedDecimals);
    type.fit(negative ? -digits : digits, decimals, value);
    return true;
  }

  /** The number whose eight digits are the word's bytes: pairs are joined, then fours, then all. */
  private static long joinDigits(long word) {
    long pairs = (word * 10 + (word >>> 8)) & 0x00FF00FF00FF00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
  }

  private void readLong(byte[] bytes, int from, int to, boolean negative, Value value) {
    long digits = 0;
    int point = -1;
    int at = from;
    for (; at < to; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (bytes[at] == '.' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    int count = to - from - (point < 0 ? 0 : 1);
    if (at < to || count == 0 || count > NumberType.LONG_DIGITS || (negative && digits == 0)) {
      readUncommon(bytes, from, to, negative, value);
    } else {
      type.fit(negative ? -digits : digits, point < 0 ? impliedDecimals : to - point - 1, value);
    }
  }

  private static boolean isSign(byte character) {
    return character == '-' || character == '+';
  }

  private void readUncommon(byte[] bytes, int from, int to, boolean negative, Value value) {
    if (type.isFloating() && Letters.equal(bytes, from, to, "nan")) {
      value.setReal(Double.NaN);
      return;
    }
    if (type.isFloating()
        && (Letters.equal(bytes, from, to, "inf") || Letters.equal(bytes, from, to, "infinity"))) {
      value.setReal(negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
      return;
    }
    String text = new String(bytes, from, Math.min(to - from, LONGEST), StandardCharsets.UTF_8);
    if (to - from > LONGEST || !UNSIGNED.matcher(text).matches()) {
      throw notANumber(text);
    }
    BigDecimal number = new BigDecimal(text);
    if (text.chars().allMatch(Character::isDigit)) {
      number = number.scaleByPowerOfTen(-impliedDecimals);
    }
    type.fit(negative ? number.negate() : number, value);
    if (type.isFloating() && negative && number.signum() == 0) {
      value.setReal(-0.0);
    }
  }

  private BadValue notANumber(String text) {
    String mend = "";
    if (text.matches("#+")) {
      mend = "The program that wrote it had no room for the number. Export it again, wider.";
    } else if (text.matches("[$(]*\\d[\\d.,']*[)%]?")) {
      mend = "Say how it is written, as in format=\"#,##0.00\" or locale=de-DE.";
    }
    return new BadValue(type.notANumber().expected(), mend);
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    if (type.isFloating() && (impliedDecimals == 0 || !Double.isFinite(value.real()))) {
      writeReal(value, width, out);
    } else if (!type.isFloating() && !value.isLarge() && fitsLong(value)) {
      writeLong(value.number(), impliedDecimals == 0 ? type.scale() : 0, width, out);
    } else if (impliedDecimals != 0) {
      out.appendUtf8(type.implied(value, impliedDecimals).toPlainString());
    } else {
      out.appendUtf8(shorten(type.exact(value).toPlainString(), width));
    }
  }

  private boolean fitsLong(Value value) {
    return (impliedDecimals == 0 || impliedDecimals == type.scale())
        && type.scale() <= NumberType.LONG_DIGITS
        && value.number() != Long.MIN_VALUE;
  }

  private static void writeLong(long number, int decimals, int width, ByteBuilder out) {
    int start = out.length();
    if (number < 0) {
      out.append('-');
    }
    long magnitude = Math.abs(number);
    if (decimals == 0) {
      out.appendDigits(magnitude, 1);
      return;
    }
    long whole = magnitude / NumberType.powerOfTen(decimals);
    out.appendDigits(whole, 1);
    out.append('.');
    out.appendDigits(magnitude - whole * NumberType.powerOfTen(decimals), decimals);
    if (out.length() - start > width) {
      out.setLength(start);
      out.appendUtf8(shorten(BigDecimal.valueOf(number, decimals).toPlainString(), width));
    }
  }

  private void writeReal(Value value, int width, ByteBuilder out) {
    double real = value.real();
    String text = type.spell(real);
    if (text.contains("E")) {
      String plain = shorten(type.exact(value).toPlainString(), width);
      out.appendUtf8(plain.length() <= Math.min(width, 40) ? plain : text);
    } else {
      out.appendUtf8(Double.isFinite(real) ? shorten(text, width) : text);
    }
  }

  /** Drops zeros that say nothing, as far as the width asks, so that what was read fits again. */
  private static String shorten(String plain, int width) {
    String text = plain;
    while (text.length() > width && text.contains(".") && text.matches(".*[0.]")) {
      text = text.substring(0, text.length() - 1);
    }
    return text.length() > width ? text.replaceFirst("^(-?)0\\.(?=\\d)", "$1.") : text;
  }
}
