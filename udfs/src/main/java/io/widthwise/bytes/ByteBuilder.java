package io.widthwise.bytes;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A reusable, growing run of bytes. */
public final class ByteBuilder {
  private byte[] array = new byte[32];
  private int length;

  /** The backing array, until the next append. */
  public byte[] array() {
    return array;
  }

  public int length() {
    return length;
  }

  /** Cuts the run short, or takes in bytes that were written to {@link #reserve}d room. */
  public void setLength(int length) {
    this.length = length;
  }

  public void clear() {
    length = 0;
  }

  /** The backing array, with room for {@code count} more bytes. */
  public byte[] reserve(int count) {
    if (count > array.length - length) {
      array = Arrays.copyOf(array, Math.max(length + count, 2 * array.length));
    }
    return array;
  }

  public void append(int oneByte) {
    reserve(1)[length++] = (byte) oneByte;
  }

  public void append(byte[] bytes) {
    append(bytes, 0, bytes.length);
  }

  public void append(byte[] bytes, int from, int to) {
    System.arraycopy(bytes, from, reserve(to - from), length, to - from);
    length += to - from;
  }

  public void appendUtf8(String text) {
    append(text.getBytes(StandardCharsets.UTF_8));
  }

  public void repeat(byte[] bytes, int count) {
    if (bytes.length == 1) {
      Arrays.fill(reserve(count), length, length + count, bytes[0]);
      length += count;
    } else {
      for (int i = 0; i < count; i++) {
        append(bytes);
      }
    }
  }

  /** Appends a number that is not negative, in ASCII, with zeros before it to fill the count. */
  public void appendDigits(long number, int atLeast) {
    int count = 1;
    for (long bound = 10; count < 19 && number >= bound; bound *= 10) {
      count++;
    }
    count = Math.max(count, atLeast);
    byte[] bytes = reserve(count);
    long rest = number;
    for (int at = length + count - 1; at >= length; at--) {
      long tens = rest / 10;
      bytes[at] = (byte) ('0' + rest - tens * 10);
      rest = tens;
    }
    length += count;
  }
}
