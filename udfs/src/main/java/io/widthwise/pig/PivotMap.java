package io.widthwise.pig;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A bag of {@code (key, value)} as a map, for keys that are not known beforehand.
 *
 * <pre>
 * DEFINE Heads io.widthwise.pig.PivotMap('count');
 * heads = FOREACH (GROUP emp BY deptno) GENERATE group, Heads(emp.(job, empno));
 * </pre>
 */
public final class PivotMap extends BagFunction<Map<String, @Nullable Object>> {
  public PivotMap() {
    super(BagPivot::toMap);
  }

  public PivotMap(String... arguments) {
    super(BagPivot::toMap, arguments);
  }

  @Override
  String usage() {
    return "DEFINE F io.widthwise.pig.PivotMap([aggregate]); F(bag of (key, value))";
  }

  /** Packs one tuple. */
  public static final class Initial extends InitialStage {
    public Initial() {
      super(BagPivot::toMap);
    }

    public Initial(String... arguments) {
      super(BagPivot::toMap, arguments);
    }
  }

  /** Merges partial results. */
  public static final class Intermediate extends IntermediateStage {
    public Intermediate() {
      super(BagPivot::toMap);
    }

    public Intermediate(String... arguments) {
      super(BagPivot::toMap, arguments);
    }
  }

  /** Merges partial results into the result. */
  public static final class Final extends FinalStage<Map<String, @Nullable Object>> {
    public Final() {
      super(BagPivot::toMap);
    }

    public Final(String... arguments) {
      super(BagPivot::toMap, arguments);
    }
  }
}
