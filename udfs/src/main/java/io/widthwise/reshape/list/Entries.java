package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;

/**
 * A cursor over a group's entries. An entry is a header, then a body whose bytes sort as the entry
 * does: its packed keys and its packed value. The header is twice the body's length, plus one if
 * there are keys; their length then follows the body.
 */
final class Entries {
  private final Slice body = new Slice();
  private final Slice value = new Slice();
  private byte[] bytes = {};
  private int at;
  private int keyLength;

  /** The most that an entry takes beyond its body. */
  static final int MAX_FRAMING = 10;

  static void append(Slice body, int keyLength, ByteBuilder out) {
    out.appendVarint(body.length() << 1 | (keyLength > 0 ? 1 : 0));
    out.append(body);
    if (keyLength > 0) {
      out.appendVarint(keyLength);
    }
  }

  Entries in(byte[] entries) {
    bytes = entries;
    return this;
  }

  /** Lets go of the entries. */
  void release() {
    body.clear();
    value.clear();
    bytes = body.array();
  }

  /** Moves to the entry at this offset, and returns its body. */
  Slice moveTo(int offset) {
    at = offset;
    int header = varint();
    body.set(bytes, at, at + (header >>> 1));
    at = body.to();
    keyLength = (header & 1) == 0 ? 0 : varint();
    return body;
  }

  Slice value() {
    return value.set(bytes, body.from() + keyLength, body.to());
  }

  int keyLength() {
    return keyLength;
  }

  /** The offset of the entry after this one. */
  int next() {
    return at;
  }

  private int varint() {
    int number = bytes[at++];
    if (number >= 0) {
      return number;
    }
    number &= 0x7F;
    for (int shift = 7; ; shift += 7) {
      int next = bytes[at++];
      number |= (next & 0x7F) << shift;
      if (next >= 0) {
        return number;
      }
    }
  }
}
