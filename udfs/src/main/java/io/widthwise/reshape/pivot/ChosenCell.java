package io.widthwise.reshape.pivot;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.Unpacker;
import io.widthwise.reshape.packed.ValueText;
import org.jspecify.annotations.Nullable;

/** A cell that keeps one of its values as it came. */
abstract class ChosenCell implements Cell {
  private @Nullable Slice chosen;

  /** Whether {@code value} takes the place of {@code chosen}. */
  abstract boolean replaces(Slice value, Slice chosen);

  @Override
  public final void add(Slice value, Unpacker unpacker) {
    if (chosen == null || replaces(value, chosen)) {
      chosen = value.copy();
    }
  }

  @Override
  public final void save(Packer out) {
    if (chosen != null) {
      out.append(chosen);
    }
  }

  @Override
  public final void merge(Slice saved, Unpacker unpacker) {
    add(saved, unpacker);
  }

  @Override
  public final @Nullable Object result(@Nullable Type type, Unpacker unpacker) {
    return chosen == null ? null : unpacker.read(chosen);
  }

  static final class Min extends ChosenCell {
    @Override
    boolean replaces(Slice value, Slice chosen) {
      return value.compareTo(chosen) < 0;
    }
  }

  static final class Max extends ChosenCell {
    @Override
    boolean replaces(Slice value, Slice chosen) {
      return value.compareTo(chosen) > 0;
    }
  }

  static final class Only extends ChosenCell {
    @Override
    boolean replaces(Slice value, Slice chosen) {
      int order = value.compareTo(chosen);
      if (order != 0 && !isSameValue(value, chosen)) {
        throw new WidthwiseException(
            "it has two values, "
                + ValueText.excerpt(order < 0 ? value : chosen)
                + " and "
                + ValueText.excerpt(order < 0 ? chosen : value)
                + ". Name an aggregate, such as sum or max.");
      }
      return order < 0;
    }

    private static boolean isSameValue(Slice left, Slice right) {
      return Unpacker.withoutSpelling(left, new Slice())
          .equals(Unpacker.withoutSpelling(right, new Slice()));
    }
  }
}
