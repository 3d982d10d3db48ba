package io.widthwise.hive.functions;

import io.widthwise.reshape.packed.Packer;
import org.jspecify.annotations.Nullable;

/** Packs the values of one of Hive's columns. */
@FunctionalInterface
interface Input {
  void packPresent(Object value, Packer out);

  default void pack(@Nullable Object value, Packer out) {
    if (value == null) {
      out.putNull();
    } else {
      packPresent(value, out);
    }
  }
}
