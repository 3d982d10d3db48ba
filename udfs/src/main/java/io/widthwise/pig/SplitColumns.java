package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import io.widthwise.reshape.rows.ColumnSplitter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A tuple of a text's first pieces. Too few are an error that shows the text; NULL gives NULLs.
 *
 * <pre>
 * DEFINE Columns io.widthwise.pig.SplitColumns('\t', '2', 'trim');
 * phrases = FOREACH lines GENERATE FLATTEN(Columns(line)) AS (phrase, category);
 * </pre>
 */
public final class SplitColumns extends ReshapeFunction<Tuple> {
  private @Nullable ColumnSplitter splitter;

  public SplitColumns() {}

  public SplitColumns(String... arguments) {
    super(arguments);
  }

  @Override
  String usage() {
    return "DEFINE F io.widthwise.pig.SplitColumns(delimiter, count [, options]); F(text)";
  }

  @Override
  FieldSchema resultField(@Nullable Schema input) throws FrontendException {
    List<FieldSchema> fields = new ArrayList<>();
    while (fields.size() < splitter().count()) {
      fields.add(new FieldSchema("c" + (fields.size() + 1), DataType.CHARARRAY));
    }
    if (input != null && (input.size() != 1 || !isText(input.getField(0)))) {
      throw new WidthwiseException("Expected one chararray, not " + input + ".");
    }
    return new FieldSchema("columns", new Schema(fields), DataType.TUPLE);
  }

  @Override
  public Tuple exec(Tuple input) throws IOException {
    Object[] columns = new Object[splitter().count()];
    Object text = input.get(0);
    if (text != null) {
      byte[] utf8 = PigValues.utf8(text);
      splitter().split(utf8, utf8.length, (column, index) -> columns[index] = column.toString());
    }
    return TUPLES.newTuple(Arrays.asList(columns));
  }

  private ColumnSplitter splitter() {
    if (splitter == null) {
      definition.requireSize(2, 3);
      splitter = new ColumnSplitter(definition.get(0), definition.get(1), definition.get(2, ""));
    }
    return splitter;
  }
}
