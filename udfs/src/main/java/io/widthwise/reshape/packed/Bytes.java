package io.widthwise.reshape.packed;

import io.widthwise.WidthwiseException;
import java.util.Arrays;

/** A growing run of bytes. */
public class Bytes {
  public static final int MAX_SIZE = Integer.MAX_VALUE - 64;
  static final byte[] NONE = {};

  /** Beyond this size an array grows by half, and is not kept for reuse. */
  private static final int LARGE = 1 << 20;

  private byte[] array = NONE;
  private int size;

  public final byte[] array() {
    return array;
  }

  public final int size() {
    return size;
  }

  public final Slice view(Slice view) {
    return view.set(array, 0, size);
  }

  public final void add(int oneByte) {
    reserve(1, MAX_SIZE);
    array[size++] = (byte) oneByte;
  }

  public final void add(byte[] source, int from, int to) {
    reserve(to - from, MAX_SIZE);
    System.arraycopy(source, from, array, size, to - from);
    size += to - from;
  }

  public final void add(Slice source) {
    add(source.array(), source.from(), source.to());
  }

  /** Adds the low {@code count} bytes of a number, the highest first. */
  public final void addBigEndian(long number, int count) {
    reserve(count, MAX_SIZE);
    for (int shift = 8 * (count - 1); shift >= 0; shift -= 8) {
      array[size++] = (byte) (number >>> shift);
    }
  }

  /** Adds an unsigned number seven bits at a time, the lowest first. */
  public final void addVarint(int number) {
    int rest = number;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      add(rest | 0x80);
    }
    add(rest);
  }

  /** Makes room for more bytes, with spare room up to a capacity of {@code ceiling} at most. */
  public final void reserve(int more, int ceiling) {
    if (more > array.length - size) {
      grow((long) size + more, ceiling);
    }
  }

  private void grow(long needed, int ceiling) {
    if (needed > MAX_SIZE) {
      throw new WidthwiseException("Cannot hold more than 2 GiB in one value.");
    }
    long roomy = array.length < LARGE ? 2L * array.length + 16 : array.length * 3L / 2;
    array = Arrays.copyOf(array, (int) Math.max(needed, Math.min(roomy, ceiling)));
  }

  /** Cuts the run short, or takes in bytes that were written straight into reserved room. */
  public final void resize(int newSize) {
    size = newSize;
  }

  public final void reset() {
    size = 0;
    if (array.length > LARGE) {
      array = NONE;
    }
  }
}
