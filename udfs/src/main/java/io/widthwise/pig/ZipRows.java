package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.rows.Splitter;
import java.io.IOException;
import java.util.ArrayList;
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
 * Parallel lists side by side: a bag with a tuple for each position. A list is a bag of one field
 * or, with a delimiter, a text. Short lists end in NULL.
 *
 * <pre>
 * DEFINE Zip io.widthwise.pig.ZipRows(',');
 * items = FOREACH orders GENERATE id, FLATTEN(Zip(products, amounts)) AS (pos, product, amount);
 * </pre>
 */
public final class ZipRows extends ReshapeFunction<DataBag> {
  private @Nullable Splitter splitter;

  public ZipRows() {}

  public ZipRows(String... arguments) {
    super(arguments);
  }

  @Override
  String usage() {
    return "DEFINE F io.widthwise.pig.ZipRows([delimiter]); F(list, list...)";
  }

  @Override
  FieldSchema resultField(@Nullable Schema input) throws FrontendException {
    definition.requireSize(0, 1);
    if (input == null || input.size() < 2) {
      throw new WidthwiseException("Expected two or more lists.");
    }
    List<FieldSchema> fields = new ArrayList<>();
    fields.add(new FieldSchema("pos", DataType.INTEGER));
    for (FieldSchema list : input.getFields()) {
      FieldSchema element = element(list);
      fields.add(new FieldSchema("value" + fields.size(), element.schema, element.type));
    }
    return bagOf(input, fields);
  }

  private FieldSchema element(FieldSchema list) {
    if (isText(list)) {
      splitter();
      return new FieldSchema(null, DataType.CHARARRAY);
    }
    if (list.type != DataType.BAG) {
      throw new WidthwiseException("Expected a bag or a chararray, not " + list + ".");
    }
    List<FieldSchema> fields = fieldsOfBag(list);
    if (fields == null) {
      return new FieldSchema(null, DataType.BYTEARRAY);
    }
    requireOneField(fields.size());
    return fields.get(0);
  }

  @Override
  public DataBag exec(Tuple input) throws IOException {
    List<Tuple> rows = new ArrayList<>();
    for (int column = 1; column <= input.size(); column++) {
      Object list = input.get(column - 1);
      int index = 0;
      if (list instanceof DataBag) {
        for (Tuple element : (DataBag) list) {
          requireOneField(element.size());
          row(rows, index++, input.size()).set(column, element.get(0));
        }
      } else if (list != null) {
        Splitter pieces = splitter();
        byte[] utf8 = PigValues.utf8(list);
        pieces.open(utf8, utf8.length);
        for (Slice piece = pieces.next(); piece != null; piece = pieces.next()) {
          row(rows, index++, input.size()).set(column, piece.toString());
        }
      }
    }
    return new NonSpillableDataBag(rows);
  }

  private static Tuple row(List<Tuple> rows, int index, int lists) throws IOException {
    if (index == rows.size()) {
      Tuple row = TUPLES.newTuple(lists + 1);
      row.set(0, index + 1);
      rows.add(row);
    }
    return rows.get(index);
  }

  private Splitter splitter() {
    if (splitter == null) {
      if (definition.size() == 0) {
        throw new WidthwiseException("A list that is not a bag needs a delimiter in DEFINE.");
      }
      splitter = new Splitter(definition.get(0), "");
    }
    return splitter;
  }

  private static void requireOneField(int fields) {
    if (fields != 1) {
      throw new WidthwiseException(
          "Expected a bag of one field, not of " + fields + ". Pass each as bag.field.");
    }
  }
}
