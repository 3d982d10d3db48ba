package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import io.widthwise.reshape.Group;
import java.io.Serializable;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/** An aggregate function whose call is checked, and its constants captured, when it compiles. */
@SuppressWarnings("deprecation") // Spark accepts no other kind of resolver.
abstract class AggregateFunction<G extends Group> extends AbstractGenericUDAFResolver
    implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Checks the call, and throws a {@link WidthwiseException} if it is wrong. */
  abstract Aggregation<G> plan(Call call);

  @Override
  public GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo info) throws SemanticException {
    Call call = new Call(info.getParameterObjectInspectors());
    try {
      plan(call);
    } catch (WidthwiseException e) {
      throw Call.refusal(this, e);
    }
    return new Evaluator(this, call);
  }
}
