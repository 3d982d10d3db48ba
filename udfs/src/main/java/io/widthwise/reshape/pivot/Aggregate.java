package io.widthwise.reshape.pivot;

import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Type;
import io.widthwise.syntax.Spelling;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ways in which a pivot reduces the values of one cell, and the type that each gives. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Aggregate {
  ONLY(ChosenCell.Only::new, null),
  SUM(SumCell::new, SumCell::type),
  COUNT(CountCell::new, value -> Type.of(Kind.BIGINT)),
  MIN(ChosenCell.Min::new, null),
  MAX(ChosenCell.Max::new, null),
  AVG(AverageCell::new, AverageCell::type);

  private final Supplier<Cell> cells;
  private final @Nullable UnaryOperator<Type> resultType;

  Aggregate(Supplier<Cell> cells, @Nullable UnaryOperator<Type> resultType) {
    this.cells = cells;
    this.resultType = resultType;
  }

  public static Aggregate named(String name) {
    Map<String, Aggregate> known = new LinkedHashMap<>();
    for (Aggregate aggregate : values()) {
      known.put(aggregate.name().toLowerCase(Locale.ROOT), aggregate);
    }
    Aggregate aggregate = known.get(name.trim().toLowerCase(Locale.ROOT));
    if (aggregate == null) {
      throw Spelling.unknown("aggregate", name, known.keySet());
    }
    return aggregate;
  }

  /** The type of the result, or null if that is one of the values, in their own type. */
  public @Nullable Type resultType(Type value) {
    return resultType == null ? null : resultType.apply(value);
  }

  Cell newCell() {
    return cells.get();
  }
}
