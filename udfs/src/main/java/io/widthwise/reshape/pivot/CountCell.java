package io.widthwise.reshape.pivot;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.Unpacker;
import org.jspecify.annotations.Nullable;

/** Counts the values that are not NULL. */
final class CountCell implements Cell {
  private long count;

  @Override
  public void add(Slice value, Unpacker unpacker) {
    count++;
  }

  @Override
  public void save(Packer out) {
    if (count > 0) {
      out.putLong(Kind.BIGINT, count);
    }
  }

  @Override
  public void merge(Slice saved, Unpacker unpacker) {
    count += unpacker.open(saved).nextLong();
  }

  @Override
  public Object result(@Nullable Type type, Unpacker unpacker) {
    return count;
  }
}
