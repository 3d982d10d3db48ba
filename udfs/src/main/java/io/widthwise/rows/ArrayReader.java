package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.layout.Field;
import io.widthwise.values.Value;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a field that repeats. */
final class ArrayReader implements FieldReader {
  private final Field field;
  private final Faults faults;
  private final FieldReader[] elements;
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
    this.faults = faults;
    this.counter = counter;
    this.count = count;
    elements = new FieldReader[field.places()];
    Arrays.setAll(elements, element -> cells.at(field.position(element)));
  }

  @Override
  public void read(Value value) {
    long inUse = elements.length;
    if (counter != null) {
      value.setNull();
      if (count.get().isNull()) {
        return;
      }
      inUse = count.get().number();
      if (inUse < 0 || inUse > elements.length) {
        String expected = "a count from 0 to " + elements.length + " for " + field.name();
        faults.inField(counter, counter.position(), new BadValue(expected, "Check repeat."));
        return;
      }
    }
    value.setElementCount((int) inUse);
    for (int element = 0; element < inUse; element++) {
      elements[element].read(value.element(element));
    }
  }
}
