package io.widthwise.fields;

import io.widthwise.bytes.Words;

/** Steps through UTF-8 where it lies, which Java's decoders cannot. */
public final class Utf8 {
  static final int MALFORMED = -1;

  private Utf8() {}

  /** The character outside ASCII that starts at {@code at}, or {@link #MALFORMED}. */
  static int codePointAt(byte[] bytes, int at, int end) {
    int lead = bytes[at] & 0xFF;
    // Most of Asia's characters: three bytes, which can be neither too long nor a surrogate.
    if (lead > 0xE0 && lead < 0xED && end - at >= 3) {
      byte second = bytes[at + 1];
      byte third = bytes[at + 2];
      return isContinuation(second) && isContinuation(third)
          ? ((lead & 0xF) << 12) | ((second & 0x3F) << 6) | (third & 0x3F)
          : MALFORMED;
    }
    int length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || length > end - at) {
      return MALFORMED;
    }
    int codePoint = lead & (0x7F >> length);
    for (int i = 1; i < length; i++) {
      if (!isContinuation(bytes[at + i])) {
        return MALFORMED;
      }
      codePoint = (codePoint << 6) | (bytes[at + i] & 0x3F);
    }
    boolean surrogate = codePoint >> 11 == Character.MIN_SURROGATE >> 11;
    return lengthOf(codePoint) != length || surrogate || codePoint > Character.MAX_CODE_POINT
        ? MALFORMED
        : codePoint;
  }

  static int lengthOf(int codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }

  static boolean isContinuation(byte oneByte) {
    return (oneByte & 0xC0) == 0x80;
  }

  public static boolean isValid(byte[] bytes, int from, int to) {
    int at = Words.skipAscii(bytes, from, to);
    while (at < to) {
      int codePoint = codePointAt(bytes, at, to);
      if (codePoint == MALFORMED) {
        return false;
      }
      at += lengthOf(codePoint);
      if (at < to && bytes[at] >= 0) {
        at = Words.skipAscii(bytes, at, to);
      }
    }
    return true;
  }

  public static int countCodePoints(byte[] bytes, int from, int to) {
    int count = 0;
    for (int at = from; at < to; at++) {
      count += isContinuation(bytes[at]) ? 0 : 1;
    }
    return count;
  }
}
