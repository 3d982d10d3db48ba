package io.widthwise.hive.functions;

import static java.util.Objects.requireNonNull;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Group;
import java.io.Serializable;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/** Runs an {@link Aggregation} in each of Hive's four modes. A partial result is one binary. */
@SuppressWarnings("deprecation") // Hive's own methods take the deprecated AggregationBuffer.
final class Evaluator extends GenericUDAFEvaluator implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * Hive adds every estimate to one int, and asks on every row while the number of groups is a
   * multiple of 1,000. Once that int overflows it flushes on every row, so estimates stop here.
   */
  private static final int MOST_ESTIMATED = 1 << 27;

  /** What an entry of the hash table takes beyond the size that Hive assumes for it. */
  private static final int HIVE_ENTRY_MEMORY = 256;

  private final AggregateFunction<Group> function;
  private final Call call;
  private transient @Nullable Aggregation<Group> aggregation;
  private transient @Nullable BiConsumer<Group, Object[]> adder;
  private transient @Nullable BinaryObjectInspector partials;
  private transient @Nullable Group newest;
  private transient @Nullable Group previous;
  private transient int estimated;

  // The Kryo of Hive 3 overflows its stack on a plan that holds a class with a type variable.
  @SuppressWarnings("unchecked") // Hive hands back only groups that this function made.
  Evaluator(AggregateFunction<?> function, Call call) {
    this.function = (AggregateFunction<Group>) function;
    this.call = call;
  }

  @Override
  public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
    super.init(mode, arguments);
    estimated = 0;
    if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
      adder = aggregation().adder(arguments);
    } else {
      partials = (BinaryObjectInspector) arguments[0];
    }
    return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2
        ? PrimitiveObjectInspectorFactory.writableBinaryObjectInspector
        : aggregation().resultInspector();
  }

  @Override
  public AggregationBuffer getNewAggregationBuffer() {
    previous = newest;
    newest = aggregation().newGroup();
    return new Buffer(newest);
  }

  @Override
  public void reset(AggregationBuffer buffer) {
    group(buffer).clear();
  }

  @Override
  public void iterate(AggregationBuffer buffer, Object[] arguments) {
    requireNonNull(adder).accept(group(buffer), arguments);
  }

  @Override
  public Object terminatePartial(AggregationBuffer buffer) {
    newest = null;
    previous = null;
    Slice partial = group(buffer).partial();
    return new BytesWritable(partial.array(), partial.length());
  }

  @Override
  public void merge(AggregationBuffer buffer, @Nullable Object partial) {
    if (partial != null) {
      BytesWritable bytes = requireNonNull(partials).getPrimitiveWritableObject(partial);
      group(buffer).merge(new Slice().set(bytes.getBytes(), 0, bytes.getLength()));
    }
  }

  @Override
  public @Nullable Object terminate(AggregationBuffer buffer) {
    Object result = aggregation().result(group(buffer));
    // Frees a large group before its result is used. Only Spark asks a merged group twice.
    if (adder == null && !SparkDecimals.IN_SPARK) {
      group(buffer).clear();
    }
    return result;
  }

  private Aggregation<Group> aggregation() {
    if (aggregation == null) {
      aggregation = function.plan(call);
    }
    return aggregation;
  }

  private static Group group(AggregationBuffer buffer) {
    return ((Buffer) buffer).group;
  }

  @AggregationType(estimable = true)
  private final class Buffer extends AbstractAggregationBuffer {
    private final Group group;

    Buffer(Group group) {
      this.group = group;
    }

    @Override
    public int estimate() {
      // Hive asks about a group when it is new. The one before it has had time to grow.
      int memory = Math.max(group.memory(), previous == null ? 0 : previous.memory());
      int estimate = (int) Math.min((long) memory + HIVE_ENTRY_MEMORY, MOST_ESTIMATED - estimated);
      estimated += estimate;
      return estimate;
    }
  }
}
