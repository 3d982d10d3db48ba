package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Unpacker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a group keeps its {@link Entries}: in one array and, once they are very many, in {@link
 * Blocks} besides. It is that array's builder, to save each row a step through memory.
 */
class EntryStore extends ByteBuilder {
  private static final int PART_BITS = 4;

  private @Nullable Blocks blocks;

  /** The length of all entries, in the array or not. */
  final long size() {
    return length() + (blocks == null ? 0L : blocks.length());
  }

  final boolean hasBlocks() {
    return blocks != null;
  }

  final Blocks blocks() {
    if (blocks == null) {
      blocks = new Blocks();
    }
    return blocks;
  }

  /** Brings all entries into the array. */
  final void gather() {
    if (blocks != null) {
      reserve(blocks.length(), 0);
      while (blocks.length() > 0) {
        blocks.moveOneTo(this);
      }
      blocks = null;
    }
  }

  /** Deals all entries out to new stores, so that equal values share one. */
  final EntryStore[] splitByValue() {
    EntryStore[] parts = new EntryStore[1 << PART_BITS];
    Arrays.setAll(parts, index -> new EntryStore());
    dealArray(parts);
    while (blocks().length() > 0) {
      blocks().moveOneTo(this);
      dealArray(parts);
    }
    blocks = null;
    return parts;
  }

  private void dealArray(EntryStore[] parts) {
    Entries cursor = new Entries().in(array());
    Slice value = new Slice();
    for (int at = 0; at < length(); at = cursor.next()) {
      cursor.moveTo(at);
      EntryStore part = parts[Unpacker.withoutSpelling(cursor.value(), value).spread(PART_BITS)];
      part.append(array(), at, cursor.next());
      if (part.length() >= Blocks.BLOCK_BYTES) {
        part.blocks().takeFrom(part);
      }
    }
    release();
  }

  final void discard() {
    release();
    blocks = null;
  }

  final int heldMemory() {
    return array().length + (blocks == null ? 0 : blocks.memory());
  }
}
