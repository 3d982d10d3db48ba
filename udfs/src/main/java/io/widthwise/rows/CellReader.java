package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.fields.Cell;
import io.widthwise.fields.Cutter;
import io.widthwise.layout.Align;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import io.widthwise.values.Codec;
import io.widthwise.values.Codecs;
import io.widthwise.values.Value;

/** Reads a field's value, or one of its elements, from the current record. */
final class CellReader {
  private static final byte[] SPACE = {' '};

  private final Field field;
  private final Cutter cutter;
  private final Faults faults;
  private final Codec codec;
  private final Padding padding;
  private final boolean raw;
  private final boolean plain;
  private final boolean mustBeWhole;
  private final Cell cell = new Cell();

  CellReader(Field field, FileOptions options, Cutter cutter, Faults faults) {
    this.field = field;
    this.cutter = cutter;
    this.faults = faults;
    codec = Codecs.of(field, options);
    padding = new Padding(field);
    raw = codec.isRaw();
    plain = padding.isPlain();
    mustBeWhole = field.kind().isNumber() && field.align() == Align.RIGHT;
  }

  /** The reader of one of the field's positions. */
  FieldReader at(Position position) {
    FieldReader anyCell = value -> read(position, value);
    return plain && !raw ? new PlainCellReader(position, cutter, codec, anyCell) : anyCell;
  }

  private void read(Position position, Value value) {
    try {
      if (raw) {
        readBytes(position, value);
      } else {
        readText(position, value);
      }
    } catch (BadValue problem) {
      value.setNull();
      faults.inField(field, position, problem);
    }
  }

  private void readText(Position position, Value value) {
    cutter.cutText(position, cell, value.room());
    if (plain && cell.missing() == 0) {
      codec.readPadded(cell.array(), cell.from(), cell.to(), value);
    } else {
      readUncommonText(value);
    }
  }

  private void readUncommonText(Value value) {
    byte[] bytes = cell.array();
    boolean keepsBlanks = !padding.trimsLeft() && !padding.trimsRight();
    if (cell.from() == cell.to() || (!keepsBlanks && cell.isBlank())) {
      value.setNull();
      return;
    }
    checkWhole();
    int from = padding.valueStart(bytes, cell.from(), cell.to());
    int to = padding.valueEnd(bytes, from, cell.to());
    if (from == to
        || padding.isNullText(bytes, cell.from(), cell.to())
        || padding.isNullText(bytes, from, to)) {
      value.setNull();
    } else if (cell.missing() > 0 && !padding.trimsRight()) {
      // A line that lost its trailing blanks must read as it did with them.
      ByteBuilder room = value.room();
      room.clear();
      room.append(bytes, from, to);
      room.repeat(SPACE, cell.missing());
      codec.read(room.array(), 0, room.length(), value);
    } else {
      codec.read(bytes, from, to, value);
    }
  }

  private void readBytes(Position position, Value value) {
    cutter.cut(position, cell);
    if (cell.from() == cell.to() || (cell.missing() > 0 && !field.isBinary() && cell.isBlank())) {
      value.setNull();
    } else {
      checkWhole();
      codec.read(cell.array(), cell.from(), cell.to(), value);
    }
  }

  private void checkWhole() {
    if (mustBeWhole && cell.missing() > 0) {
      throw new BadValue(
          "the whole number, but the record ends inside it",
          (cutter.record().isAscii() || raw ? "" : cutter.unitMend() + " ")
              + "The record may be cut short."
              + (raw ? "" : " If numbers start at the left of this field, set align=left."));
    }
  }
}
