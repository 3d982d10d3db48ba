package io.widthwise.pig;

import io.widthwise.layout.Field;
import io.widthwise.layout.FieldType;
import io.widthwise.layout.Kind;
import io.widthwise.values.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.joda.time.chrono.ISOChronology;
import org.jspecify.annotations.Nullable;

/** A field as Pig sees it: its nearest type, and its values as objects of that type. */
final class FieldObjects {
  static final long MILLIS_A_DAY = 86_400_000;

  private final Field field;
  private final FieldType type;
  private final byte pigType;

  FieldObjects(Field field) {
    this.field = field;
    type = field.type();
    pigType = pigTypeOf(type.kind());
  }

  private static byte pigTypeOf(Kind kind) {
    switch (kind) {
      case BOOLEAN:
        return DataType.BOOLEAN;
      case TINYINT:
      case SMALLINT:
      case INT:
        return DataType.INTEGER;
      case BIGINT:
        return DataType.LONG;
      case FLOAT:
        return DataType.FLOAT;
      case DOUBLE:
        return DataType.DOUBLE;
      case DECIMAL:
        return DataType.BIGDECIMAL;
      case DATE:
      case TIMESTAMP:
        return DataType.DATETIME;
      case BINARY:
        return DataType.BYTEARRAY;
      default:
        return DataType.CHARARRAY;
    }
  }

  /** The Pig type of the value, or of each element of an array. */
  byte pigType() {
    return pigType;
  }

  ResourceFieldSchema schema() throws IOException {
    ResourceFieldSchema value = new ResourceFieldSchema().setName(field.name()).setType(pigType);
    return field.isArray()
        ? holding(DataType.BAG, holding(DataType.TUPLE, value)).setName(field.name())
        : value;
  }

  private static ResourceFieldSchema holding(byte container, ResourceFieldSchema content)
      throws IOException {
    return new ResourceFieldSchema()
        .setType(container)
        .setSchema(new ResourceSchema().setFields(new ResourceFieldSchema[] {content}));
  }

  @Nullable Object objectOf(Value value) {
    if (value.isNull() || !field.isArray()) {
      return scalarOf(value);
    }
    List<Tuple> elements = new ArrayList<>(value.length());
    for (int index = 0; index < value.length(); index++) {
      elements.add(TupleFactory.getInstance().newTuple(scalarOf(value.element(index))));
    }
    return BagFactory.getInstance().newDefaultBag(elements);
  }

  private @Nullable Object scalarOf(Value value) {
    if (value.isNull()) {
      return null;
    }
    switch (pigType) {
      case DataType.BOOLEAN:
        return value.number() != 0;
      case DataType.INTEGER:
        return (int) value.number();
      case DataType.LONG:
        return value.number();
      case DataType.FLOAT:
        return (float) value.real();
      case DataType.DOUBLE:
        return value.real();
      case DataType.BIGDECIMAL:
        return value.decimal(type.scale());
      case DataType.DATETIME:
        return new DateTime(millisOf(value), ISOChronology.getInstanceUTC());
      case DataType.BYTEARRAY:
        return new DataByteArray(value.copyOfBytes());
      default:
        return value.string();
    }
  }

  private long millisOf(Value value) {
    return type.kind() == Kind.DATE
        ? value.number() * MILLIS_A_DAY
        : value.number() * 1000 + value.nanos() / 1_000_000;
  }
}
