package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.FileOptions;

/** The binary type: a field's bytes, untrimmed, as any of them may be data. */
final class BytesCodec implements Codec {
  private final byte[] blank;

  BytesCodec(FileOptions file) {
    blank = file.encoding().blank();
  }

  @Override
  public boolean isRaw() {
    return true;
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    if (isSpaces(bytes, from, to)) {
      value.setNull();
    } else {
      value.setBytes(bytes, from, to);
    }
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    int end = value.start() + value.length();
    if (isSpaces(value.bytes(), value.start(), end)) {
      throw new BadValue("bytes that are not all spaces, which read back as NULL", "");
    }
    out.append(value.bytes(), value.start(), end);
  }

  private boolean isSpaces(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] != blank[(at - from) % blank.length]) {
        return false;
      }
    }
    return true;
  }
}
