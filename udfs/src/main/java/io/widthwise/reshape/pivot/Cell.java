package io.widthwise.reshape.pivot;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.Unpacker;
import org.jspecify.annotations.Nullable;

/** The values that met under one key of one group, reduced by an {@link Aggregate}. */
interface Cell {
  /** Takes a packed value that is not NULL. */
  void add(Slice value, Unpacker unpacker);

  /** Writes what {@link #merge} needs. Writes nothing if the cell has had no value. */
  void save(Packer out);

  /** Takes what another cell saved, if that was anything. */
  void merge(Slice saved, Unpacker unpacker);

  /**
   * The result, in a class that {@link Kind} names.
   *
   * @param type the type that was promised for it, if one was
   */
  @Nullable Object result(@Nullable Type type, Unpacker unpacker);
}
