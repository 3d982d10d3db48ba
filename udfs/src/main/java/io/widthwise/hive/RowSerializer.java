package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import io.widthwise.rows.RowEncoder;
import io.widthwise.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Makes records of the rows that Hive inserts. */
final class RowSerializer {
  private final StructObjectInspector inspector;
  private final StructField[] columns;
  private final Value[] values;
  private final List<BiConsumer<Object, Value>> setters = new ArrayList<>();
  private final RowEncoder encoder;
  private final EncodedRecord record;

  RowSerializer(TableLayout table, StructObjectInspector inspector) {
    this.inspector = inspector;
    encoder = table.told(() -> new RowEncoder(table.layout()));
    record = new EncodedRecord(table.layout().options());
    // A dynamic partition's values follow the table's own columns.
    int count = table.columns().size();
    columns = inspector.getAllStructFieldRefs().subList(0, count).toArray(new StructField[0]);
    values = new Value[count];
    for (int column = 0; column < count; column++) {
      int field = table.fieldOf(column);
      if (field < 0) {
        throw new WidthwiseException(
            "Cannot write " + table.columns().get(column) + ": this layout has no field for it.");
      }
      values[column] = encoder.value(field);
      setters.add(
          ValueSetters.of(
              table.layout().fields().get(field), columns[column].getFieldObjectInspector()));
    }
  }

  boolean takes(ObjectInspector rowInspector) {
    return inspector == rowInspector;
  }

  EncodedRecord serialize(Object row) {
    for (int column = 0; column < columns.length; column++) {
      Object data = inspector.getStructFieldData(row, columns[column]);
      ValueSetters.set(setters.get(column), data, values[column]);
    }
    return record.holding(encoder.encode());
  }
}
