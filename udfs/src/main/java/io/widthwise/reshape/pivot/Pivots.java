package io.widthwise.reshape.pivot;

import static java.util.Objects.requireNonNull;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.Unpacker;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call of a pivot function within one task. For each row, {@link #begin}, pack the key, {@link
 * #endKey}, and if that says so, pack the value and {@link #addTo} the row's group.
 */
public final class Pivots {
  final Aggregate aggregate;
  final @Nullable Type resultType;
  final Unpacker unpacker = new Unpacker();
  final Packer saved = new Packer();
  final ByteBuilder partial = new ByteBuilder();
  private final @Nullable Columns columns;
  private final Map<Kind, Map<Slice, Integer>> indexes = new EnumMap<>(Kind.class);
  private final Packer row = new Packer();
  private final Slice key = new Slice();
  private final Slice value = new Slice();
  private int keyLength;

  /**
   * Starts a pivot into {@code columns} or, without them, into a map.
   *
   * @param valueType null where only the values themselves tell
   */
  public Pivots(@Nullable Columns columns, Aggregate aggregate, @Nullable Type valueType) {
    this.columns = columns;
    this.aggregate = aggregate;
    resultType = valueType == null ? null : aggregate.resultType(valueType);
  }

  /** Reads the columns' keys as this type now, so that a bad one is refused before any row. */
  public void expectKeys(Type keyType) {
    if (columns != null) {
      indexes.put(keyType.kind(), columns.index(keyType));
    }
  }

  public PivotGroup newGroup() {
    return new PivotGroup(this);
  }

  /** Starts a row, and returns where to pack its key and its value. */
  public Packer begin() {
    row.release();
    return row;
  }

  /** Returns whether the pivot takes rows with this key. */
  public boolean endKey() {
    if (row.isNull(0)) {
      return false;
    }
    row.dropSpelling(0);
    keyLength = row.length();
    return columns == null || column(row.view(key)) != null;
  }

  public void addTo(PivotGroup group) {
    group.add(key.set(row.array(), 0, keyLength), value.set(row.array(), keyLength, row.length()));
  }

  int columnCount() {
    return requireNonNull(columns, "a map has no columns").names().size();
  }

  @Nullable Integer column(Slice packedKey) {
    Kind kind = Unpacker.kind(packedKey);
    if (!indexes.containsKey(kind)) {
      expectKeys(Type.of(kind));
    }
    return requireNonNull(indexes.get(kind)).get(packedKey);
  }
}
