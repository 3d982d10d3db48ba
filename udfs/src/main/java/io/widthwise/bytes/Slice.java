package io.widthwise.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A movable view of part of an array, ordered by unsigned bytes. It copies nothing. */
public class Slice implements Comparable<Slice> {
  private static final byte[] NONE = {};

  private byte[] array = NONE;
  private int from;
  private int to;

  public static Slice of(byte[] array) {
    return new Slice().set(array, 0, array.length);
  }

  public Slice set(byte[] array, int from, int to) {
    // Storing a reference costs a garbage collector's barrier; most moves stay in one array.
    if (this.array != array) {
      this.array = array;
    }
    this.from = from;
    this.to = to;
    return this;
  }

  /** Lets go of the array. */
  public void clear() {
    set(NONE, 0, 0);
  }

  public byte[] array() {
    return array;
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public int length() {
    return to - from;
  }

  public byte[] toBytes() {
    return Arrays.copyOfRange(array, from, to);
  }

  public Slice copy() {
    return of(toBytes());
  }

  /**
   * The eight bytes from this index on as one number, the first highest, and zeros past the end.
   */
  public long word(int index) {
    int start = from + index;
    int count = Math.min(Long.BYTES, to - start);
    long word = Long.reverseBytes(Words.at(array, start));
    return count == Long.BYTES ? word : word & ~(-1L >>> (Byte.SIZE * count));
  }

  @Override
  public int compareTo(Slice other) {
    int shared = sharedLength(other, 0, Integer.MAX_VALUE);
    if (shared == length() || shared == other.length()) {
      return length() - other.length();
    }
    return (array[from + shared] & 0xFF) - (other.array[other.from + shared] & 0xFF);
  }

  /** How many leading bytes, {@code most} at most, agree, given that the first {@code known} do. */
  public int sharedLength(Slice other, int known, int most) {
    int end = Math.min(most, Math.min(length(), other.length()));
    int shared = known;
    while (shared < end && array[from + shared] == other.array[other.from + shared]) {
      shared++;
    }
    return shared;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Slice && compareTo((Slice) other) == 0;
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int at = from; at < to; at++) {
      hash = hash * 257 + array[at];
    }
    return hash;
  }

  /** A number of this many bits, from 1 to 31, that equal slices share and others seldom. */
  public int spread(int bits) {
    return (hashCode() * 0x9E3779B9) >>> (Integer.SIZE - bits);
  }

  /** The bytes, read as UTF-8. */
  @Override
  public String toString() {
    return new String(array, from, to - from, UTF_8);
  }
}
