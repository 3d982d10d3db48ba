package io.widthwise.bytes;

import io.widthwise.WidthwiseException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A reusable, growing run of bytes. */
public class ByteBuilder {
  public static final int MAX_LENGTH = Integer.MAX_VALUE - 64;
  private static final int FIRST_CAPACITY = 32;

  /** Beyond this capacity an array grows by half, and {@link #release} does not keep it. */
  private static final int LARGE = 1 << 20;

  private byte[] array = new byte[FIRST_CAPACITY];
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

  /** Clears the run, and lets go of a large array. */
  public void release() {
    length = 0;
    if (array.length > LARGE) {
      array = new byte[FIRST_CAPACITY];
    }
  }

  /** Points {@code view} at the whole run, until the next append. */
  public Slice view(Slice view) {
    return view.set(array, 0, length);
  }

  /** The backing array, with room for {@code count} more bytes. */
  public byte[] reserve(int count) {
    return reserve(count, MAX_LENGTH);
  }

  /** The same, but any room to spare ends at a capacity of {@code ceiling}. */
  public byte[] reserve(int count, int ceiling) {
    if (count > array.length - length) {
      grow((long) length + count, ceiling);
    }
    return array;
  }

  private void grow(long needed, int ceiling) {
    if (needed > MAX_LENGTH) {
      throw new WidthwiseException("Cannot hold more than 2 GiB in one value.");
    }
    long roomy = array.length < LARGE ? 2L * array.length : array.length * 3L / 2;
    array = Arrays.copyOf(array, (int) Math.max(needed, Math.min(roomy, ceiling)));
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

  public void append(Slice bytes) {
    append(bytes.array(), bytes.from(), bytes.to());
  }

  /** Appends the low {@code count} bytes of a number, the highest first. */
  public void appendBigEndian(long number, int count) {
    byte[] bytes = reserve(count);
    for (int shift = 8 * (count - 1); shift >= 0; shift -= 8) {
      bytes[length++] = (byte) (number >>> shift);
    }
  }

  /** Appends an unsigned number seven bits at a time, the lowest first. */
  public void appendVarint(int number) {
    int rest = number;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      append(rest | 0x80);
    }
    append(rest);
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
