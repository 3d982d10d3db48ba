package io.widthwise.pig;

/**
 * A bag of {@code (value [, sort_key...])} as one ordered string.
 *
 * <pre>
 * DEFINE BestPaid io.widthwise.pig.ListAgg(',', 'desc limit=2');
 * best = FOREACH (GROUP emp BY deptno) GENERATE group, BestPaid(emp.(ename, sal));
 * </pre>
 */
public final class ListAgg extends BagFunction<String> {
  public ListAgg() {
    super(BagList::new);
  }

  public ListAgg(String... arguments) {
    super(BagList::new, arguments);
  }

  @Override
  String usage() {
    return "DEFINE F io.widthwise.pig.ListAgg(delimiter [, options]); F(bag of (value [, sort_key...]))";
  }

  /** Packs one tuple. */
  public static final class Initial extends InitialStage {
    public Initial() {
      super(BagList::new);
    }

    public Initial(String... arguments) {
      super(BagList::new, arguments);
    }
  }

  /** Merges partial results. */
  public static final class Intermediate extends IntermediateStage {
    public Intermediate() {
      super(BagList::new);
    }

    public Intermediate(String... arguments) {
      super(BagList::new, arguments);
    }
  }

  /** Merges partial results into the result. */
  public static final class Final extends FinalStage<String> {
    public Final() {
      super(BagList::new);
    }

    public Final(String... arguments) {
      super(BagList::new, arguments);
    }
  }
}
