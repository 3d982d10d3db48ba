package io.widthwise.floor;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.Text;

/** An aggregate function for Hive that takes any arguments, looks at none, and gives ''. */
@SuppressWarnings("deprecation") // Hive's own methods take the deprecated AggregationBuffer.
public final class IdleAggregate extends AbstractGenericUDAFResolver {
  @Override
  public GenericUDAFEvaluator getEvaluator(TypeInfo[] arguments) {
    return new Evaluator();
  }

  /** Hive makes this by its name. */
  public static final class Evaluator extends GenericUDAFEvaluator {
    private final Text nothing = new Text();

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
      super.init(mode, arguments);
      return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Buffer();
    }

    @Override
    public void reset(AggregationBuffer buffer) {}

    @Override
    public void iterate(AggregationBuffer buffer, Object[] arguments) {}

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return nothing;
    }

    @Override
    public void merge(AggregationBuffer buffer, Object partial) {}

    @Override
    public Object terminate(AggregationBuffer buffer) {
      return nothing;
    }
  }

  private static final class Buffer extends GenericUDAFEvaluator.AbstractAggregationBuffer {}
}
