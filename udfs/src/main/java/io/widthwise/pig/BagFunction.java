package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.pig.Accumulator;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate function of one bag, which Pig may call whole, in batches, or in the combiner's
 * three stages. Pig makes each stage by its class name, so a function has a nested class for each.
 */
abstract class BagFunction<T> extends ReshapeFunction<T> implements Algebraic, Accumulator<T> {
  private final Planned<T> planned;

  BagFunction(Function<Definition, BagAggregation<T>> plan, String... arguments) {
    super(arguments);
    planned = new Planned<>(plan, arguments);
  }

  @Override
  final FieldSchema resultField(@Nullable Schema input) throws FrontendException {
    BagAggregation<T> aggregation = planned.get();
    if (input == null) {
      return aggregation.resultField(null);
    }
    if (input.size() != 1 || input.getField(0).type != DataType.BAG) {
      throw new WidthwiseException("Expected one bag, not " + input + ".");
    }
    return aggregation.resultField(fieldsOfBag(input.getField(0)));
  }

  @Override
  public @Nullable T exec(Tuple input) throws IOException {
    accumulate(input);
    return planned.get().takeResult();
  }

  @Override
  public void accumulate(Tuple input) throws IOException {
    planned.get().addAll(input);
  }

  @Override
  public @Nullable T getValue() {
    return planned.get().result();
  }

  @Override
  public void cleanup() {
    planned.get().group().clear();
  }

  @Override
  public String getInitial() {
    return getClass().getName() + "$Initial";
  }

  @Override
  public String getIntermed() {
    return getClass().getName() + "$Intermediate";
  }

  @Override
  public String getFinal() {
    return getClass().getName() + "$Final";
  }

  /** Plans on first use, since Pig also makes each stage without its arguments. */
  private static final class Planned<T> {
    private final Supplier<BagAggregation<T>> plan;
    private @Nullable BagAggregation<T> aggregation;

    Planned(Function<Definition, BagAggregation<T>> plan, String... arguments) {
      this.plan = () -> plan.apply(new Definition(arguments));
    }

    BagAggregation<T> get() {
      if (aggregation == null) {
        aggregation = plan.get();
      }
      return aggregation;
    }
  }

  abstract static class InitialStage extends EvalFunc<Tuple> {
    private final Planned<?> planned;

    <T> InitialStage(Function<Definition, BagAggregation<T>> plan, String... arguments) {
      planned = new Planned<>(plan, arguments);
    }

    @Override
    public Tuple exec(Tuple input) throws IOException {
      planned.get().addAll(input);
      return planned.get().takePartial();
    }
  }

  abstract static class IntermediateStage extends EvalFunc<Tuple> {
    private final Planned<?> planned;

    <T> IntermediateStage(Function<Definition, BagAggregation<T>> plan, String... arguments) {
      planned = new Planned<>(plan, arguments);
    }

    @Override
    public Tuple exec(Tuple input) throws IOException {
      planned.get().mergeAll(input);
      return planned.get().takePartial();
    }
  }

  abstract static class FinalStage<T> extends EvalFunc<T> {
    private final Planned<T> planned;

    FinalStage(Function<Definition, BagAggregation<T>> plan, String... arguments) {
      planned = new Planned<>(plan, arguments);
    }

    @Override
    public @Nullable T exec(Tuple input) throws IOException {
      planned.get().mergeAll(input);
      return planned.get().takeResult();
    }
  }
}
