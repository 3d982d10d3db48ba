package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;

/**
 * An index of a distinct list's entries, by which a repeat is dropped on arrival and never sorted.
 * It may miss one, which the next sort then drops. It holds until the entries move.
 */
final class Repeats {
  /** Past this, values that collide push one another out, so no input makes a search long. */
  private static final int MOST_PROBES = 4;

  private final ByteBuilder entries;
  private final Entries cursor = new Entries();

  /** An entry's offset plus one, or zero. */
  private final int[] slots;

  Repeats(ByteBuilder entries) {
    this.entries = entries;
    cursor.in(entries.array());
    int count = 1;
    for (int at = 0; at < entries.length(); at = cursor.next()) {
      cursor.moveTo(at);
      count++;
    }
    slots = new int[4 * Integer.highestOneBit(count)];
    for (int at = 0; at < entries.length(); at = cursor.next()) {
      int slot = firstSlot(cursor.moveTo(at));
      for (int probe = 1; probe < MOST_PROBES && slots[slot] != 0; probe++) {
        slot = nextSlot(slot);
      }
      slots[slot] = at + 1;
    }
  }

  boolean contains(Slice body) {
    cursor.in(entries.array());
    int slot = firstSlot(body);
    for (int probe = 0; probe < MOST_PROBES && slots[slot] != 0; probe++) {
      if (cursor.moveTo(slots[slot] - 1).equals(body)) {
        return true;
      }
      slot = nextSlot(slot);
    }
    return false;
  }

  int memory() {
    return Integer.BYTES * slots.length;
  }

  private int firstSlot(Slice body) {
    return body.spread(Integer.numberOfTrailingZeros(slots.length));
  }

  private int nextSlot(int slot) {
    return (slot + 1) & (slots.length - 1);
  }
}
