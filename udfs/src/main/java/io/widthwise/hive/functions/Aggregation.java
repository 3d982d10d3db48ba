package io.widthwise.hive.functions;

import io.widthwise.reshape.Group;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** What one call of an aggregate function does, whichever stage of a query it runs in. */
interface Aggregation<G extends Group> {
  G newGroup();

  /** Returns what adds a row, whose arguments these inspectors read, to a group. */
  BiConsumer<G, Object[]> adder(ObjectInspector[] arguments);

  ObjectInspector resultInspector();

  @Nullable Object result(G group);
}
