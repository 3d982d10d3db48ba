package io.widthwise.floor;

import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** An aggregate function for Pig that looks at no tuple. */
public final class IdleAlgebraic extends EvalFunc<Tuple> implements Algebraic {
  private static final Tuple NOTHING = TupleFactory.getInstance().newTuple(1);

  @Override
  public Tuple exec(Tuple input) {
    return NOTHING;
  }

  @Override
  public String getInitial() {
    return Stage.class.getName();
  }

  @Override
  public String getIntermed() {
    return getInitial();
  }

  @Override
  public String getFinal() {
    return getInitial();
  }

  /** Pig makes this by its name. */
  public static final class Stage extends EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple input) {
      return NOTHING;
    }
  }
}
