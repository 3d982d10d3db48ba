package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.fields.Cutter;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import io.widthwise.values.Codec;
import io.widthwise.values.Value;

/** The short way to most values: those that stand between blanks in a record of ASCII. */
final class PlainCellReader implements FieldReader {
  private final int from;
  private final int to;
  private final Cutter cutter;
  private final Codec codec;
  private final FieldReader longWay;

  PlainCellReader(Position position, Cutter cutter, Codec codec, FieldReader longWay) {
    from = position.start();
    to = position.end();
    this.cutter = cutter;
    this.codec = codec;
    this.longWay = longWay;
  }

  @Override
  public void read(Value value) {
    if (!cutter.isPlainUpTo(to)) {
      longWay.read(value);
      return;
    }
    RawRecord record = cutter.record();
    try {
      codec.readPadded(record.bytes(), record.start() + from, record.start() + to, value);
    } catch (BadValue problem) {
      // The long way meets the same problem, and reports it.
      longWay.read(value);
    }
  }
}
