package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.fields.Utf8;
import io.widthwise.layout.FieldType;

/** Strings, varchars and chars. */
final class StringCodec implements Codec {
  private final FieldType type;
  private final int longest;

  StringCodec(FieldType type) {
    this.type = type;
    longest = type.size() == 0 ? Integer.MAX_VALUE : type.size();
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    checkLength(bytes, from, to);
    value.setBytes(bytes, from, to);
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    int end = value.start() + value.length();
    checkLength(value.bytes(), value.start(), end);
    out.append(value.bytes(), value.start(), end);
  }

  private void checkLength(byte[] bytes, int from, int to) {
    if (to - from > longest && Utf8.countCodePoints(bytes, from, to) > longest) {
      throw new BadValue("text that fits " + type, "Make the type longer, or string.");
    }
  }
}
