package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import io.widthwise.reshape.Group;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.ValueText;
import io.widthwise.reshape.pivot.Aggregate;
import io.widthwise.reshape.pivot.Columns;
import io.widthwise.reshape.pivot.PivotGroup;
import io.widthwise.reshape.pivot.Pivots;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Pivots a bag of {@code (key, value)}, into a tuple or into a map. */
abstract class BagPivot<T> implements BagAggregation<T> {
  final PivotGroup group;
  private final Aggregate aggregate;
  private final Pivots pivots;

  private BagPivot(@Nullable Columns columns, String aggregateName) {
    aggregate = Aggregate.named(aggregateName);
    pivots = new Pivots(columns, aggregate, null);
    group = pivots.newGroup();
  }

  static BagAggregation<Tuple> toTuple(Definition definition) {
    definition.requireSize(1, 2);
    Columns columns = new Columns(definition.get(0));
    String aggregateName = definition.get(1, "only");
    return new BagPivot<Tuple>(columns, aggregateName) {
      @Override
      public Tuple result() {
        List<@Nullable Object> cells = new ArrayList<>(Arrays.asList(group.columns()));
        cells.replaceAll(PigValues::of);
        return ReshapeFunction.TUPLES.newTupleNoCopy(cells);
      }

      @Override
      public FieldSchema resultField(@Nullable List<FieldSchema> fields) throws FrontendException {
        byte type = cellType(fields);
        Schema cells = new Schema();
        columns.names().forEach(name -> cells.add(new FieldSchema(name, type)));
        String name =
            ReshapeFunction.nameAfter(aggregateName, fields == null ? null : fields.get(1));
        return new FieldSchema(name, cells, DataType.TUPLE);
      }
    };
  }

  static BagAggregation<Map<String, @Nullable Object>> toMap(Definition definition) {
    definition.requireSize(0, 1);
    return new BagPivot<Map<String, @Nullable Object>>(null, definition.get(0, "only")) {

      @Override
      public @Nullable Map<String, @Nullable Object> result() {
        return group.map(key -> ValueText.of(key).toString(), PigValues::of);
      }

      @Override
      public FieldSchema resultField(@Nullable List<FieldSchema> fields) throws FrontendException {
        Schema cell = new Schema(new FieldSchema(null, cellType(fields)));
        return new FieldSchema(null, cell, DataType.MAP);
      }
    };
  }

  @Override
  public final Group group() {
    return group;
  }

  @Override
  public final void add(Tuple row) throws IOException {
    requirePair(row.size());
    Packer out = pivots.begin();
    PigValues.pack(row.get(0), out);
    if (pivots.endKey()) {
      PigValues.pack(row.get(1), out);
      pivots.addTo(group);
    }
  }

  /** Checks the key and the value, and returns the type of a cell. */
  final byte cellType(@Nullable List<FieldSchema> fields) {
    Type value = Type.of(Kind.BINARY);
    if (fields != null) {
      requirePair(fields.size());
      pivots.expectKeys(PigValues.type(fields.get(0).type));
      value = PigValues.type(fields.get(1).type);
    }
    Type result = aggregate.resultType(value);
    return PigValues.pigType(result == null ? value : result);
  }

  private static void requirePair(int fields) {
    if (fields != 2) {
      throw new WidthwiseException(
          "Expected a bag of (key, value), not of " + fields + " field(s).");
    }
  }
}
