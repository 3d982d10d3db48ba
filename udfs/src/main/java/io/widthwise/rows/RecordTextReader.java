package io.widthwise.rows;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.fields.Cutter;
import io.widthwise.fields.TextDecoder;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.Field;
import io.widthwise.layout.Kind;
import io.widthwise.records.RawRecord;
import io.widthwise.values.Value;
import java.util.function.Supplier;

/**
 * Reads {@code @record}. It is how a bad record is set aside, so it is never NULL: bytes that are
 * not in the charset are spelled {@code \xNN}.
 */
final class RecordTextReader implements FieldReader {
  private final Field field;
  private final Supplier<RawRecord> record;
  private final TextDecoder decoder;
  private final Cutter cutter;
  private final Faults faults;
  private final boolean allText;

  RecordTextReader(
      Field field,
      Supplier<RawRecord> record,
      Encoding encoding,
      Cutter cutter,
      Faults faults,
      boolean allText) {
    this.field = field;
    this.record = record;
    this.decoder = new TextDecoder(encoding);
    this.cutter = cutter;
    this.faults = faults;
    this.allText = allText;
  }

  @Override
  public void read(Value value) {
    RawRecord raw = record.get();
    if (field.kind() == Kind.BINARY || raw.isAscii()) {
      value.setBytes(raw.bytes(), raw.start(), raw.end());
      return;
    }
    ByteBuilder room = value.room();
    room.clear();
    boolean clean = decoder.decodeVisibly(raw.bytes(), raw.start(), raw.end(), room);
    value.setBytes(room.array(), 0, room.length());
    if (!clean && allText) {
      faults.inField(field, field.position(), cutter.notInCharset());
    }
  }
}
