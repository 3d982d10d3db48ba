package io.widthwise.pig;

import io.widthwise.BadValue;
import io.widthwise.Excerpt;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Field;
import io.widthwise.layout.Kind;
import io.widthwise.layout.Layout;
import io.widthwise.rows.RowEncoder;
import io.widthwise.values.Codec;
import io.widthwise.values.Codecs;
import io.widthwise.values.NumberType;
import io.widthwise.values.Value;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Turns Pig's objects into a field's values. Pig casts nothing for a STORE, so any may come. */
final class FieldSetter {
  private final Field field;
  private final Kind kind;
  private final NumberType numbers;

  /** Reads an object's text, for a pair of types that has no quicker way. */
  private final Codec text;

  FieldSetter(Field field) {
    this.field = field;
    kind = field.kind();
    numbers = new NumberType(field.type());
    Layout plain = Layout.parse("value " + field.type() + " 1-");
    text = Codecs.of(plain.fields().get(0), plain.options());
  }

  void set(@Nullable Object object, Value value) throws ExecException {
    if (object == null || !field.isArray()) {
      setScalar(object, value);
      return;
    }
    if (!(object instanceof DataBag) || ((DataBag) object).size() > field.places()) {
      throw refusal(object, new BadValue("a bag of up to " + field.places() + " tuples", ""));
    }
    value.setElementCount((int) ((DataBag) object).size());
    int index = 0;
    for (Tuple element : (DataBag) object) {
      if (element.size() != 1) {
        throw refusal(element, new BadValue("a tuple of one value", ""));
      }
      setScalar(element.get(0), value.element(index++));
    }
  }

  private void setScalar(@Nullable Object object, Value value) {
    try {
      if (object == null) {
        value.setNull();
      } else if (kind.isNumber() && (object instanceof Integer || object instanceof Long)) {
        numbers.fit(((Number) object).longValue(), 0, value);
      } else if (kind.isNumber() && object instanceof BigDecimal) {
        numbers.fit((BigDecimal) object, value);
      } else if (kind.isTemporal() && object instanceof DateTime) {
        setTime((DateTime) object, value);
      } else {
        setText(object, value);
      }
    } catch (BadValue problem) {
      throw refusal(object, problem);
    }
  }

  private void setTime(DateTime time, Value value) {
    long millis = time.getMillis();
    if (kind == Kind.TIMESTAMP) {
      value.setTimestamp(
          Math.floorDiv(millis, 1000L), (int) Math.floorMod(millis, 1000L) * 1_000_000);
      return;
    }
    // ToDate gives midnight in the script's zone, and the loader midnight in UTC.
    long clock = time.getMillisOfDay() == 0 ? millis + time.getZone().getOffset(millis) : millis;
    if (clock % FieldObjects.MILLIS_A_DAY != 0) {
      throw new BadValue("a date with no time of day", "Make the type timestamp.");
    }
    value.setNumber(clock / FieldObjects.MILLIS_A_DAY);
  }

  private void setText(Object object, Value value) {
    if (!(object instanceof String) && DataType.isComplex(object)) {
      throw new BadValue("a single value", "A bag needs a field with repeat.");
    }
    byte[] bytes =
        object instanceof DataByteArray
            ? ((DataByteArray) object).get()
            : object.toString().getBytes(StandardCharsets.UTF_8);
    int from = Words.skipBlanks(bytes, 0, bytes.length);
    if (kind.isString() || kind == Kind.BINARY) {
      value.setBytes(bytes, 0, bytes.length);
    } else if (from == bytes.length) {
      value.setNull();
    } else {
      text.read(bytes, from, Words.trimBlanks(bytes, from, bytes.length), value);
    }
  }

  private RuntimeException refusal(@Nullable Object object, BadValue problem) {
    return RowEncoder.cannotWrite(Excerpt.of(String.valueOf(object)), field, problem);
  }
}
