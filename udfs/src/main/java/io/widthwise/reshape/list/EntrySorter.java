package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Unpacker;
import java.util.Arrays;

/**
 * Puts a group's entries in order without moving them. Each entry is one {@code long}: a few bytes
 * of its body above its offset. Sorting those numbers leaves runs that agree so far, and each run
 * is sorted again on the bytes that follow.
 */
final class EntrySorter {
  private static final int SHORT_RUN = 4;
  private static final int MOST_KEPT = 1 << 16;

  /** Bits that count how many of a number's bytes are the body's, which tells "a" from "a\0". */
  private static final int COUNT_BITS = 3;

  private final Entries left = new Entries();
  private final Entries right = new Entries();
  private final Slice leftView = new Slice();
  private final Slice rightView = new Slice();
  private long[] slots = {};
  private int offsetBits;
  private boolean byValue;

  /** Runs that are still to be sorted: from, to and depth of each. */
  private int[] pending = new int[48];

  private int pendingSize;

  /** Sorts the entries, and returns how many there are. */
  int sort(ByteBuilder entries) {
    int count = load(entries);
    sortAll(count);
    return count;
  }

  /** Sorts the first entry of each value, and returns how many those are. */
  int sortDistinct(ByteBuilder entries) {
    int count = load(entries);
    byValue = true;
    sortAll(count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (kept == 0 || !sorted(left, leftView, i).equals(sorted(right, rightView, kept - 1))) {
        slots[kept++] = slots[i];
      } else if (left.moveTo(offset(i)).compareTo(right.moveTo(offset(kept - 1))) < 0) {
        slots[kept - 1] = slots[i];
      }
    }
    byValue = false;
    if (left.keyLength() > 0) {
      sortAll(kept);
    }
    return kept;
  }

  /** Where the entry of this rank starts. */
  int offset(int rank) {
    return (int) (slots[rank] & ((1L << offsetBits) - 1));
  }

  /** Drops all entries but the first of the order, and closes the gaps. The order is then lost. */
  void keepFirst(int count, ByteBuilder entries) {
    for (int rank = 0; rank < count; rank++) {
      slots[rank] = offset(rank);
    }
    Arrays.sort(slots, 0, count);
    entries.setLength(0);
    for (int i = 0; i < count; i++) {
      left.moveTo(offset(i));
      entries.append(entries.array(), offset(i), left.next());
    }
  }

  /** Lets go of what a large group took. */
  void release() {
    left.release();
    right.release();
    leftView.clear();
    rightView.clear();
    if (slots.length > MOST_KEPT) {
      slots = new long[0];
    }
  }

  private int load(ByteBuilder entries) {
    left.in(entries.array());
    right.in(entries.array());
    offsetBits = Integer.SIZE - Integer.numberOfLeadingZeros(entries.length());
    int count = index(entries.length());
    if (count > slots.length) {
      slots = new long[count > MOST_KEPT ? count : Math.min(2 * count, MOST_KEPT)];
      index(entries.length());
    }
    return count;
  }

  /** Counts the entries, and notes the offsets of as many as there is room for. */
  private int index(int size) {
    int count = 0;
    for (int offset = 0; offset < size; offset = left.next()) {
      left.moveTo(offset);
      if (count < slots.length) {
        slots[count] = offset;
      }
      count++;
    }
    return count;
  }

  /** The bytes that the entry in this slot is being sorted by. */
  private Slice sorted(Entries cursor, Slice view, int slot) {
    Slice body = cursor.moveTo(offset(slot));
    return byValue ? Unpacker.withoutSpelling(cursor.value(), view) : body;
  }

  private void sortAll(int count) {
    schedule(0, count, 0);
    while (pendingSize > 0) {
      pendingSize -= 3;
      sortRun(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2]);
    }
  }

  private void schedule(int from, int to, int depth) {
    if (to - from <= SHORT_RUN) {
      insertionSort(from, to);
      return;
    }
    if (pendingSize == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingSize);
    }
    pending[pendingSize++] = from;
    pending[pendingSize++] = to;
    pending[pendingSize++] = depth;
  }

  private void sortRun(int from, int to, int known) {
    int depth = sharedLength(from, to, known);
    int width = (Long.SIZE - 1 - COUNT_BITS - offsetBits) / 8;
    for (int i = from; i < to; i++) {
      slots[i] = prefix(sorted(left, leftView, i), depth, width) << offsetBits | offset(i);
    }
    Arrays.sort(slots, from, to);
    int start = from;
    while (start < to) {
      long prefix = slots[start] >>> offsetBits;
      int end = start + 1;
      while (end < to && slots[end] >>> offsetBits == prefix) {
        end++;
      }
      if (end - start > 1 && (prefix & ((1 << COUNT_BITS) - 1)) == width) {
        schedule(start, end, depth + width);
      }
      start = end;
    }
  }

  private int sharedLength(int from, int to, int known) {
    Slice first = sorted(left, leftView, from);
    int shared = first.length();
    for (int i = from + 1; i < to && shared > known; i++) {
      shared = first.sharedLength(sorted(right, rightView, i), known, shared);
    }
    return shared;
  }

  private static long prefix(Slice body, int depth, int width) {
    int count = Math.min(width, body.length() - depth);
    return body.word(depth) >>> (Long.SIZE - Byte.SIZE * width) << COUNT_BITS | count;
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      Slice moving = sorted(left, leftView, i);
      long slot = slots[i];
      int place = i;
      for (; place > from && moving.compareTo(sorted(right, rightView, place - 1)) < 0; place--) {
        slots[place] = slots[place - 1];
      }
      slots[place] = slot;
    }
  }
}
