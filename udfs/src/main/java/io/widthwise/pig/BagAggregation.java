package io.widthwise.pig;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Group;
import java.io.IOException;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What one call of an aggregate function does, whichever stage of a script it runs in. */
interface BagAggregation<T> {
  /** The group being gathered. Pig works on one at a time. */
  Group group();

  void add(Tuple row) throws IOException;

  @Nullable T result();

  /** Checks the fields of the bag's tuples, if they are known, and describes the result. */
  FieldSchema resultField(@Nullable List<FieldSchema> fields) throws FrontendException;

  default void addAll(Tuple input) throws IOException {
    DataBag rows = (DataBag) input.get(0);
    if (rows != null) {
      for (Tuple row : rows) {
        add(row);
      }
    }
  }

  default void mergeAll(Tuple input) throws IOException {
    Slice view = new Slice();
    for (Tuple partial : (DataBag) input.get(0)) {
      byte[] bytes = ((DataByteArray) partial.get(0)).get();
      group().merge(view.set(bytes, 0, bytes.length));
    }
  }

  /** Hands over what was gathered, and starts again. */
  default Tuple takePartial() {
    Slice partial = group().partial();
    // A large group makes room for the copy.
    group().clear();
    return ReshapeFunction.TUPLES.newTuple(new DataByteArray(partial.toBytes()));
  }

  /** Hands over the result, and starts again. */
  default @Nullable T takeResult() {
    T result = result();
    group().clear();
    return result;
  }
}
