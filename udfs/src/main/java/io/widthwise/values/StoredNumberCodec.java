package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A mainframe's number: a signed integer in the field's bytes, with implied decimals. */
abstract class StoredNumberCodec implements Codec {
  private final NumberType type;
  private final int impliedDecimals;
  private final boolean unsigned;

  /** The stored integers that mean NULL. */
  private final List<BigInteger> nulls = new ArrayList<>();

  StoredNumberCodec(Field field) {
    type = new NumberType(field.type());
    impliedDecimals = field.options().scale();
    unsigned = field.options().isUnsigned();
    for (String text : field.options().nulls()) {
      if (!text.matches("[+-]?\\d{1,39}")) {
        throw field.mistake("With this storage, null is the stored integer, as in null=-9999.");
      }
      nulls.add(new BigInteger(text));
    }
  }

  /** Appends the integer in exactly {@code width} bytes, or returns false if it needs more. */
  abstract boolean store(BigInteger integer, int width, ByteBuilder out);

  final boolean isUnsigned() {
    return unsigned;
  }

  final void accept(long integer, Value value) {
    if (nulls.isEmpty() && (integer >= 0 || !unsigned)) {
      type.fit(integer, impliedDecimals, value);
    } else {
      accept(BigInteger.valueOf(integer), value);
    }
  }

  final void accept(BigInteger integer, Value value) {
    if (nulls.contains(integer)) {
      value.setNull();
    } else {
      checkSign(integer);
      type.fit(new BigDecimal(integer, impliedDecimals), value);
    }
  }

  @Override
  public final boolean isRaw() {
    return true;
  }

  @Override
  public final void write(Value value, int width, ByteBuilder out) {
    BigInteger integer = type.implied(value, impliedDecimals).toBigInteger();
    if (nulls.contains(integer)) {
      throw new BadValue("a value other than the field's null text", "Choose another null text.");
    }
    writeInteger(integer, width, out);
  }

  @Override
  public boolean writeNull(int width, ByteBuilder out) {
    if (!nulls.isEmpty()) {
      writeInteger(nulls.get(0), width, out);
    }
    return !nulls.isEmpty();
  }

  private void writeInteger(BigInteger integer, int width, ByteBuilder out) {
    checkSign(integer);
    if (!store(integer, width, out)) {
      throw new BadValue("a number that fits " + width + " bytes", "Widen the field.");
    }
  }

  private void checkSign(BigInteger integer) {
    if (unsigned && integer.signum() < 0) {
      throw new BadValue("a number that is not negative", "Leave out unsigned.");
    }
  }

  /** The sign that IBM's decimal instructions prefer. */
  final int signNibble(BigInteger integer) {
    return unsigned ? 0xF : integer.signum() < 0 ? 0xD : 0xC;
  }

  static boolean isNegative(int signNibble) {
    return signNibble == 0xD || signNibble == 0xB;
  }

  /** The integer's digits with zeros in front; longer than {@code count} if it needs more. */
  static String digitsOf(BigInteger integer, int count) {
    StringBuilder digits = new StringBuilder(integer.abs().toString());
    while (digits.length() < count) {
      digits.insert(0, '0');
    }
    return digits.toString();
  }
}
