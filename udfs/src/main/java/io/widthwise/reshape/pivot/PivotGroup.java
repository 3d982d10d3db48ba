package io.widthwise.reshape.pivot;

import static java.util.Objects.requireNonNull;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Group;
import io.widthwise.reshape.packed.Unpacker;
import io.widthwise.reshape.packed.ValueText;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One group's cells, by packed key. Only the keys that occur take memory. */
public final class PivotGroup implements Group {
  private static final int OWN_MEMORY = 160;
  private static final int CELL_MEMORY = 160;

  private final Pivots pivots;
  private Map<Slice, Cell> cells = new HashMap<>();
  private long memory = OWN_MEMORY;

  PivotGroup(Pivots pivots) {
    this.pivots = pivots;
  }

  void add(Slice key, Slice value) {
    Cell cell = cell(key, value);
    try {
      if (!Unpacker.isNull(value)) {
        cell.add(value, pivots.unpacker);
      }
    } catch (WidthwiseException e) {
      throw inCell(key, e);
    }
  }

  /** Each cell as its key and its saved state, both after their lengths. */
  @Override
  public Slice partial() {
    ByteBuilder partial = pivots.partial;
    Slice saved = new Slice();
    partial.release();
    for (Map.Entry<Slice, Cell> cell : cells.entrySet()) {
      pivots.saved.release();
      cell.getValue().save(pivots.saved);
      addSized(cell.getKey(), partial);
      addSized(pivots.saved.view(saved), partial);
    }
    return partial.view(saved);
  }

  private static void addSized(Slice part, ByteBuilder out) {
    out.appendBigEndian(part.length(), Integer.BYTES);
    out.append(part);
  }

  @Override
  public void merge(Slice partial) {
    ByteBuffer in = ByteBuffer.wrap(partial.array(), partial.from(), partial.length());
    Slice key = new Slice();
    Slice saved = new Slice();
    while (in.hasRemaining()) {
      Cell cell = cell(nextSized(partial, in, key), nextSized(partial, in, saved));
      try {
        if (saved.length() > 0) {
          cell.merge(saved, pivots.unpacker);
        }
      } catch (WidthwiseException e) {
        throw inCell(key, e);
      }
    }
  }

  private static Slice nextSized(Slice partial, ByteBuffer in, Slice part) {
    int length = in.getInt();
    part.set(partial.array(), in.position(), in.position() + length);
    in.position(part.to());
    return part;
  }

  @Override
  public void clear() {
    // Clearing a map visits its whole table, however few cells the last group had.
    cells = new HashMap<>();
    memory = OWN_MEMORY;
  }

  @Override
  public int memory() {
    return (int) Math.min(memory, Integer.MAX_VALUE);
  }

  /** The result of each of the pivot's columns. */
  public @Nullable Object[] columns() {
    @Nullable Object[] results = new Object[pivots.columnCount()];
    Arrays.fill(results, pivots.aggregate.newCell().result(pivots.resultType, pivots.unpacker));
    cells.forEach((key, cell) -> results[requireNonNull(pivots.column(key))] = result(key, cell));
    return results;
  }

  /** The result of each packed key, in the order of the keys; null if there is no key. */
  public <K> @Nullable Map<K, @Nullable Object> map(
      Function<Slice, K> mapKey, UnaryOperator<@Nullable Object> mapValue) {
    if (cells.isEmpty()) {
      return null;
    }
    List<Map.Entry<Slice, Cell>> sorted = new ArrayList<>(cells.entrySet());
    sorted.sort(Map.Entry.comparingByKey());
    Map<K, @Nullable Object> results = new LinkedHashMap<>();
    for (Map.Entry<Slice, Cell> cell : sorted) {
      Slice key = cell.getKey();
      results.put(mapKey.apply(key), mapValue.apply(result(key, cell.getValue())));
    }
    return results;
  }

  private Cell cell(Slice key, Slice firstValue) {
    Cell cell = cells.get(key);
    if (cell == null) {
      if (cells.size() == Columns.MAX_COUNT) {
        throw new WidthwiseException(
            "Cannot pivot more than "
                + Columns.MAX_COUNT
                + " keys in one group."
                + " Filter the keys, or keep them as rows with GROUP BY.");
      }
      cell = pivots.aggregate.newCell();
      cells.put(key.copy(), cell);
      memory += CELL_MEMORY + key.length() + firstValue.length();
    }
    return cell;
  }

  private @Nullable Object result(Slice key, Cell cell) {
    try {
      return cell.result(pivots.resultType, pivots.unpacker);
    } catch (WidthwiseException e) {
      throw inCell(key, e);
    }
  }

  /** A cell does not know its key, so it says only what is wrong. */
  private static WidthwiseException inCell(Slice key, WidthwiseException problem) {
    return new WidthwiseException(
        "Cannot pivot the key " + ValueText.excerpt(key) + ": " + problem.getMessage());
  }
}
