package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.layout.Field;
import io.widthwise.layout.Position;
import io.widthwise.values.Value;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a field that repeats. */
final class ArrayReader implements FieldReader {
  private final Field field;
  private final CellReader cells;
  private final Faults faults;
  private final Position[] positions;
  private final @Nullable Field counter;
  private final Supplier<Value> count;

  /** With no counter, every element is in use and {@code count} is never asked. */
  ArrayReader(
      Field field,
      CellReader cells,
      Faults faults,
      @Nullable Field counter,
      Supplier<Value> count) {
    this.field = field;
    this.cells = cells;
    this.faults = faults;
    this.counter = counter;
    this.count = count;
    positions = new Position[field.places()];
    Arrays.setAll(positions, field::position);
  }

  @Override
  public void read(Value value) {
    long inUse = positions.length;
    if (counter != null) {
      value.setNull();
      if (count.get().isNull()) {
        return;
      }
      inUse = count.get().number();
      if (inUse < 0 || inUse > positions.length) {
        String expected = "a count from 0 to " + positions.length + " for " + field.name();
        faults.inField(counter, counter.position(), new BadValue(expected, "Check repeat."));
        return;
      }
    }
    value.setElementCount((int) inUse);
    for (int element = 0; element < inUse; element++) {
      cells.read(positions[element], value.element(element));
    }
  }
}
