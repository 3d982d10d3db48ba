package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Layout;
import io.widthwise.records.RecordFrame;
import io.widthwise.rows.RowEncoder;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Makes records of tuples: by name if the relation has all the layout's names, else by order. */
final class TupleWriter {
  private final RowEncoder encoder;
  private final RecordFrame frame;
  private final FieldSetter[] setters;

  /** For each place in a tuple, the field that it goes to. */
  private final int[] fields;

  /** The names are the relation's, if it has a schema. */
  TupleWriter(Layout layout, String @Nullable [] names) {
    encoder = new RowEncoder(layout);
    frame = new RecordFrame(layout.options());
    setters = layout.fields().stream().map(FieldSetter::new).toArray(FieldSetter[]::new);
    int[] byOrder = IntStream.range(0, setters.length).toArray();
    fields = names == null ? byOrder : match(layout, names, byOrder);
  }

  private static int[] match(Layout layout, String[] names, int[] byOrder) {
    requireCount(names.length, byOrder.length);
    int[] byName =
        Arrays.stream(names)
            .mapToInt(name -> name == null ? -1 : layout.indexOf(name.replaceFirst(".*::", "")))
            .toArray();
    if (Arrays.equals(IntStream.of(byName).sorted().toArray(), byOrder)) {
      return byName;
    }
    for (int place = 0; place < names.length; place++) {
      if (byName[place] >= 0 && byName[byName[place]] != byName[place]) {
        throw new WidthwiseException(
            "Cannot store "
                + names[place]
                + ": by order it would go to another field than the one of its name. Give the"
                + " relation all the layout's names, or the layout's order.");
      }
    }
    return byOrder;
  }

  private static void requireCount(int values, int fieldCount) {
    if (values != fieldCount) {
      throw new WidthwiseException(
          "Cannot store " + values + " values a row with a layout of " + fieldCount + " fields.");
    }
  }

  void write(Tuple tuple, RecordWriter<RecordFrame, ByteBuilder> records)
      throws IOException, InterruptedException {
    requireCount(tuple.size(), fields.length);
    for (int place = 0; place < fields.length; place++) {
      setters[fields[place]].set(tuple.get(place), encoder.value(fields[place]));
    }
    records.write(frame, encoder.encode());
  }
}
