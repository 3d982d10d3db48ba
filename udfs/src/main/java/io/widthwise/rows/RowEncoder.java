package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.WidthwiseException;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Framing;
import io.widthwise.layout.Layout;
import io.widthwise.layout.Position;
import io.widthwise.records.RecordFrame;
import io.widthwise.syntax.SyntaxException;
import io.widthwise.values.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a record of a row, such that reading it gives the row back. */
public final class RowEncoder {
  /** One position of the record, and the value that goes there. */
  private static final class Slot {
    final Field field;
    final Value value;
    final CellWriter writer;
    final int element;
    final Position position;
    @Nullable Position gapBefore;

    Slot(Field field, Value value, CellWriter writer, int element) {
      this.field = field;
      this.value = value;
      this.writer = writer;
      this.element = element;
      position = field.position(element);
    }
  }

  private final Layout layout;
  private final Value[] values;
  private final int[] arrays;
  private final Slot[] slots;
  private final RecordFrame frame;
  private final ByteBuilder record = new ByteBuilder();

  public RowEncoder(Layout layout) {
    layout.checkTypes();
    checkWritable(layout.options());
    this.layout = layout;
    List<Field> fields = layout.fields();
    values = new Value[fields.size()];
    Arrays.setAll(values, index -> new Value());
    arrays = IntStream.range(0, values.length).filter(i -> fields.get(i).isArray()).toArray();
    slots = slotsOf(layout, values);
    frame = new RecordFrame(layout.options());
  }

  private static void checkWritable(FileOptions options) {
    if (options.framing() == Framing.SPOOL
        || !options.matches().isEmpty()
        || options.hasHeaderOrFooter()) {
      throw new SyntaxException(
          "Cannot write with a layout that has records=spool, match, a header or a footer: rows"
              + " could be dropped when they are read back. Write with one that has none.");
    }
    if (!options.encoding().charset().canEncode()) {
      throw new SyntaxException("Cannot write " + options.encoding() + ": Java only reads it.");
    }
  }

  private static Slot[] slotsOf(Layout layout, Value[] values) {
    List<Slot> slots = new ArrayList<>();
    for (int index = 0; index < values.length; index++) {
      Field field = layout.fields().get(index);
      if (!field.isPositioned()) {
        throw field.mistake("Cannot write an @ field. Write with a layout that has none.");
      }
      CellWriter writer = new CellWriter(field, layout.options());
      for (int element = 0; element < field.places(); element++) {
        slots.add(new Slot(field, values[index], writer, element));
      }
    }
    slots.sort(Comparator.comparingInt(slot -> slot.position.start()));
    int written = 0;
    for (Slot slot : slots) {
      if (slot.position.start() < written) {
        throw slot.field.mistake("Cannot write a field that overlaps another.");
      }
      if (slot.position.start() > written) {
        slot.gapBefore = new Position(written, slot.position.start());
      }
      written = slot.position.end();
    }
    return slots.toArray(new Slot[0]);
  }

  /** Where a field's value is put before {@link #encode}. It is NULL until then. */
  public Value value(int field) {
    return values[field];
  }

  /** The record, without what its frame puts around it, until the next call. */
  public ByteBuilder encode() {
    for (int array : arrays) {
      checkLength(layout.fields().get(array), values[array]);
    }
    record.clear();
    for (Slot slot : slots) {
      if (slot.gapBefore != null) {
        slot.writer.writeBlanks(slot.gapBefore, record);
      }
      if (!slot.field.isArray()) {
        write(slot, slot.value);
      } else if (!slot.value.isNull() && slot.element < slot.value.length()) {
        write(slot, slot.value.element(slot.element));
      } else {
        slot.writer.writeBlanks(slot.position, record);
      }
    }
    try {
      frame.complete(record);
    } catch (BadValue problem) {
      throw cannotWrite("a row", problem);
    }
    return record;
  }

  private void write(Slot slot, Value value) {
    try {
      slot.writer.write(value, slot.position, record);
    } catch (BadValue problem) {
      throw cannotWrite(
          slot.writer.show(value) + " to " + slot.field.describe(slot.position), problem);
    }
  }

  private void checkLength(Field field, Value array) {
    String counter = field.options().count();
    Value count = counter == null ? null : values[layout.indexOf(counter)];
    long expected = count == null ? field.places() : count.isNull() ? -1 : count.number();
    long length = array.isNull() ? -1 : array.length();
    boolean negative = count != null && !count.isNull() && count.number() < 0;
    if (length != expected || length > field.places() || negative) {
      String wanted =
          counter == null
              ? field.places() + " elements"
              : "as many elements as " + counter + " says, and at most " + field.places();
      throw cannotWrite(
          length < 0 ? "NULL" : length + " elements", field, new BadValue(wanted, ""));
    }
  }

  /** The error for a value that a field cannot take, which an engine's adapter may find too. */
  public static WidthwiseException cannotWrite(String value, Field field, BadValue problem) {
    return cannotWrite(value + " to " + field.describe(field.position()), problem);
  }

  private static WidthwiseException cannotWrite(String what, BadValue problem) {
    String mend = problem.mend().isEmpty() ? "" : " " + problem.mend();
    return new WidthwiseException(
        "Cannot write " + what + ": expected " + problem.expected() + "." + mend);
  }
}
