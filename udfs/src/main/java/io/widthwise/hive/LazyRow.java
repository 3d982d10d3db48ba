package io.widthwise.hive;

import io.widthwise.rows.RowDecoder;
import io.widthwise.values.Value;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A row for Hive's standard struct inspector, whose columns are converted as they are asked for.
 */
final class LazyRow extends AbstractList<@Nullable Object> {
  private final TableLayout table;
  private final List<@Nullable Function<Value, Object>> writables = new ArrayList<>();
  private final int[] eagerFields;
  private @Nullable RowDecoder decoder;

  /** The eager columns are converted with each record, asked for or not. */
  LazyRow(TableLayout table, List<Integer> eagerColumns) {
    this.table = table;
    eagerFields =
        eagerColumns.stream()
            .filter(column -> column < table.columns().size())
            .mapToInt(table::fieldOf)
            .filter(field -> field >= 0)
            .toArray();
    for (int column = 0; column < table.columns().size(); column++) {
      int field = table.fieldOf(column);
      writables.add(field < 0 ? null : Writables.of(table.layout().fields().get(field)));
    }
  }

  /** Shows a decoder's current record; with none, a row of NULLs. */
  LazyRow of(@Nullable RowDecoder row) {
    if (decoder != row) {
      decoder = row;
    }
    for (int index = 0; row != null && index < eagerFields.length; index++) {
      row.value(eagerFields[index]);
    }
    return this;
  }

  @Override
  public @Nullable Object get(int column) {
    Function<Value, Object> writable = writables.get(column);
    if (writable == null || decoder == null) {
      return null;
    }
    Value value = decoder.value(table.fieldOf(column));
    return value.isNull() ? null : writable.apply(value);
  }

  @Override
  public int size() {
    return writables.size();
  }
}
