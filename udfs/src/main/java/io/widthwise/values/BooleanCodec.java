package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;

/** Booleans, as words, letters or digits. */
final class BooleanCodec implements Codec {
  /** False and true in turn. */
  private static final String[] SPELLINGS = {
    "n", "y", "0", "1", "f", "t", "false", "true", "no", "yes"
  };

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    for (int index = 0; index < SPELLINGS.length; index++) {
      if (Letters.equal(bytes, from, to, SPELLINGS[index])) {
        value.setNumber(index % 2);
        return;
      }
    }
    throw new BadValue("true, false, t, f, yes, no, y, n, 1 or 0", "");
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    boolean truth = value.number() != 0;
    if (width >= "false".length()) {
      out.appendUtf8(String.valueOf(truth));
    } else {
      out.append(truth ? 'T' : 'F');
    }
  }
}
