package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Field;
import java.math.BigInteger;
import java.util.Arrays;

/** Big-endian integers, COBOL's COMP and BINARY. */
final class BinaryNumberCodec extends StoredNumberCodec {
  BinaryNumberCodec(Field field) {
    super(field);
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    int spareBits = Long.SIZE - Byte.SIZE * (to - from);
    if (spareBits > 0 || (spareBits == 0 && (!isUnsigned() || bytes[from] >= 0))) {
      long word = Long.reverseBytes(Words.at(bytes, from));
      accept(isUnsigned() ? word >>> spareBits : word >> spareBits, value);
    } else {
      byte[] own = Arrays.copyOfRange(bytes, from, to);
      accept(isUnsigned() ? new BigInteger(1, own) : new BigInteger(own), value);
    }
  }

  @Override
  boolean store(BigInteger integer, int width, ByteBuilder out) {
    for (int place = width - 1; place >= 0; place--) {
      out.append(integer.shiftRight(Byte.SIZE * place).intValue());
    }
    return integer.bitLength() + (isUnsigned() ? 0 : 1) <= Byte.SIZE * width;
  }

  @Override
  public boolean writeNull(int width, ByteBuilder out) {
    if (!super.writeNull(width, out)) {
      throw new BadValue(
          "a number, as blanks in a binary field read back as one",
          "Name a number that stands for NULL, as in null=-1.");
    }
    return true;
  }
}
