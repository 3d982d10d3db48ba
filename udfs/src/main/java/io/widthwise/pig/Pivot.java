package io.widthwise.pig;

import org.apache.pig.data.Tuple;

/**
 * A bag of {@code (key, value)} as a tuple with a typed field for each listed key.
 *
 * <pre>
 * DEFINE ByJob io.widthwise.pig.Pivot('CLERK,MANAGER', 'sum');
 * pay = FOREACH (GROUP emp BY deptno) GENERATE group, FLATTEN(ByJob(emp.(job, sal)));
 * </pre>
 */
public final class Pivot extends BagFunction<Tuple> {
  public Pivot() {
    super(BagPivot::toTuple);
  }

  public Pivot(String... arguments) {
    super(BagPivot::toTuple, arguments);
  }

  @Override
  String usage() {
    return "DEFINE F io.widthwise.pig.Pivot(columns [, aggregate]); F(bag of (key, value))";
  }

  /** Packs one tuple. */
  public static final class Initial extends InitialStage {
    public Initial() {
      super(BagPivot::toTuple);
    }

    public Initial(String... arguments) {
      super(BagPivot::toTuple, arguments);
    }
  }

  /** Merges partial results. */
  public static final class Intermediate extends IntermediateStage {
    public Intermediate() {
      super(BagPivot::toTuple);
    }

    public Intermediate(String... arguments) {
      super(BagPivot::toTuple, arguments);
    }
  }

  /** Merges partial results into the result. */
  public static final class Final extends FinalStage<Tuple> {
    public Final() {
      super(BagPivot::toTuple);
    }

    public Final(String... arguments) {
      super(BagPivot::toTuple, arguments);
    }
  }
}
