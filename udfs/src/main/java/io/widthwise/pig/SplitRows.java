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
 * A bag with a tuple for each piece of a text. NULL gives an empty bag.
 *
 * <pre>
 * DEFINE Pieces io.widthwise.pig.SplitRows('|', 'skip.empty');
 * reasons = FOREACH requests GENERATE id, FLATTEN(Pieces(reasons));
 * </pre>
 */
public final class SplitRows extends ReshapeFunction<DataBag> {
  private @Nullable Splitter splitter;

  public SplitRows() {}

  public SplitRows(String... arguments) {
    super(arguments);
  }

  @Override
  String usage() {
    return "DEFINE F io.widthwise.pig.SplitRows(delimiter [, options]); F(text)";
  }

  @Override
  FieldSchema resultField(@Nullable Schema input) throws FrontendException {
    List<FieldSchema> fields = new ArrayList<>();
    if (splitter().isIndexed()) {
      fields.add(new FieldSchema("pos", DataType.INTEGER));
    }
    fields.add(new FieldSchema("value", DataType.CHARARRAY));
    if (input != null && (input.size() != 1 || !isText(input.getField(0)))) {
      throw new WidthwiseException("Expected one chararray, not " + input + ".");
    }
    return bagOf(input, fields);
  }

  @Override
  public DataBag exec(Tuple input) throws IOException {
    List<Tuple> rows = new ArrayList<>();
    Object text = input.get(0);
    if (text != null) {
      Splitter pieces = splitter();
      byte[] utf8 = PigValues.utf8(text);
      pieces.open(utf8, utf8.length);
      for (Slice piece = pieces.next(); piece != null; piece = pieces.next()) {
        List<Object> row = new ArrayList<>(2);
        if (pieces.isIndexed()) {
          row.add(pieces.position());
        }
        row.add(piece.toString());
        rows.add(TUPLES.newTupleNoCopy(row));
      }
    }
    return new NonSpillableDataBag(rows);
  }

  private Splitter splitter() {
    if (splitter == null) {
      definition.requireSize(1, 2);
      splitter = new Splitter(definition.get(0), definition.get(1, ""));
    }
    return splitter;
  }
}
