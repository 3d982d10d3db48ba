package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.ValueText;
import io.widthwise.reshape.rows.CommonType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A bag with a {@code (name, value)} for each argument, or for each field of one tuple. The names
 * come from the schema, and the values take a type that holds them all. NULLs are kept.
 *
 * <pre>
 * pay = FOREACH emp GENERATE ename, FLATTEN(io.widthwise.pig.UnpivotRows(sal, comm));
 * </pre>
 */
public final class UnpivotRows extends ReshapeFunction<DataBag> {
  private final Packer packed = new Packer();
  private final List<String> names = new ArrayList<>();
  private boolean ofTuple;
  private byte commonType;

  public UnpivotRows() {}

  public UnpivotRows(String... arguments) {
    super(arguments);
  }

  @Override
  String usage() {
    return "io.widthwise.pig.UnpivotRows(field, field...) or io.widthwise.pig.UnpivotRows(tuple)";
  }

  @Override
  FieldSchema resultField(@Nullable Schema input) throws FrontendException {
    definition.requireSize(0, 0);
    FieldSchema value = plan(input);
    return bagOf(input, Arrays.asList(new FieldSchema("name", DataType.CHARARRAY), value));
  }

  private FieldSchema plan(@Nullable Schema input) throws FrontendException {
    ofTuple = input != null && input.size() == 1 && input.getField(0).type == DataType.TUPLE;
    Schema columns = input != null && ofTuple ? input.getField(0).schema : input;
    if (columns == null || columns.size() == 0) {
      throw new WidthwiseException("Expected fields with a schema.");
    }
    names.clear();
    FieldSchema first = columns.getField(0);
    boolean alike = true;
    for (FieldSchema column : columns.getFields()) {
      if (column.alias == null) {
        throw new WidthwiseException(
            "Field " + (names.size() + 1) + " has no name. Give it one with AS, in a step before.");
      }
      names.add(column.alias.replaceFirst(".*::", ""));
      alike &= FieldSchema.equals(first, column, false, true);
    }
    if (alike) {
      commonType = first.type;
      return new FieldSchema("value", first.schema, commonType);
    }
    List<Type> types = new ArrayList<>();
    columns.getFields().forEach(column -> types.add(PigValues.type(column.type)));
    commonType = PigValues.pigType(CommonType.of(types));
    return new FieldSchema("value", commonType);
  }

  @Override
  public DataBag exec(Tuple input) throws IOException {
    if (names.isEmpty()) {
      plan(getInputSchema());
    }
    Tuple columns = ofTuple ? (Tuple) input.get(0) : input;
    List<Tuple> rows = new ArrayList<>(names.size());
    for (int i = 0; columns != null && i < names.size(); i++) {
      Object value = i < columns.size() ? columns.get(i) : null;
      List<@Nullable Object> row = new ArrayList<>(2);
      row.add(names.get(i));
      row.add(value == null ? null : widen(value));
      rows.add(TUPLES.newTupleNoCopy(row));
    }
    return new NonSpillableDataBag(rows);
  }

  private Object widen(Object value) {
    switch (commonType) {
      case DataType.LONG:
        return value instanceof Long ? value : (Object) ((Number) value).longValue();
      case DataType.DOUBLE:
        return value instanceof Double ? value : (Object) ((Number) value).doubleValue();
      case DataType.BIGINTEGER:
        return value instanceof BigInteger ? value : new BigInteger(value.toString());
      case DataType.BIGDECIMAL:
        return value instanceof BigDecimal ? value : new BigDecimal(value.toString());
      case DataType.CHARARRAY:
        return value instanceof String ? value : text(value);
      default:
        return value;
    }
  }

  private String text(Object value) {
    packed.release();
    PigValues.pack(value, packed);
    return ValueText.of(packed.view(new Slice())).toString();
  }
}
