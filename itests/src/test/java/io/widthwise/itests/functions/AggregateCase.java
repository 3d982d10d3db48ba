package io.widthwise.itests.functions;

import java.util.List;

/**
 * One aggregate, as Hive, DuckDB and Pig spell it. Each spelling is a call and, after {@code =>},
 * perhaps an expression on its result, {@code @}. Pig's call is a definition and the bag's fields.
 */
record AggregateCase(String hive, String duck, String pig) {
  private static final String NOT_IN_PIG = "";
  private static final String TOP =
      " => array_to_string(list_filter(@, x -> x IS NOT NULL)[1:3], ',')";
  private static final String FIRST_PLACES =
      " => array_to_string(list_filter(@, (x, n) -> list_position(@, x) = n), ',')";

  static final List<AggregateCase> ALL =
      List.of(
          list("s", "", "", "s ORDER BY s"),
          list("s", "", "desc", "s ORDER BY s DESC"),
          list("s", "", "distinct", "DISTINCT s ORDER BY s"),
          list("s", "i", "null=?", "coalesce(s, '?') ORDER BY i, s"),
          list("i", "", "", "i ORDER BY i"),
          list("b", "", "desc", "b ORDER BY b DESC"),
          list("d", "", "distinct desc", "DISTINCT d ORDER BY d DESC"),
          list("w", "", "", "w ORDER BY w"),
          list("f", "", "", "f ORDER BY f"),
          list("yes", "", "", "yes ORDER BY yes"),
          list("id", "s", "desc", "id ORDER BY s DESC, id"),
          list("s", "b", "", "s ORDER BY b, s"),
          list("s", "d", "desc", "s ORDER BY d DESC, s"),
          list("s", "w", "desc", "s ORDER BY w DESC, s"),
          list("s", "f", "", "s ORDER BY f, s"),
          list("s", "dt", "desc", "s ORDER BY dt DESC, s"),
          list("s", "ts", "", "s ORDER BY ts, s"),
          list("id", "yes, s, i", "order=\"desc,asc,desc\"", "id ORDER BY yes DESC, s, i DESC, id"),
          list("s", "k", "order=\"asc,desc\"", "s ORDER BY k, s DESC"),
          list("s", "i", "desc limit=3", "").duck("list(s ORDER BY i DESC, s)" + TOP),
          list("s", "d", "distinct", "")
              .duck("list(s ORDER BY d, s) FILTER (s IS NOT NULL)" + FIRST_PLACES),
          list("dt", "", "", "dt ORDER BY dt").notInPig(),
          list("ts", "", "desc", "ts ORDER BY ts DESC").notInPig(),
          array("ordered_array(i, s, 'desc')", "list(i ORDER BY s DESC, i) FILTER (i IS NOT NULL)"),
          array("ordered_array(dt)", "list(dt ORDER BY dt) FILTER (dt IS NOT NULL)"),
          array(
              "ordered_array(struct(id % 7, id), 'desc') => @.col2",
              "list(id ORDER BY id % 7 DESC, id DESC)"),
          pivot("sum", "i"),
          pivot("sum", "b"),
          pivot("sum", "d"),
          pivot("sum", "w"),
          pivot("sum", "f"),
          pivot("count", "s"),
          pivot("min", "s"),
          pivot("max", "s"),
          pivot("max", "i"),
          pivot("min", "w"),
          pivot("min", "dt").notInPig(),
          pivot("max", "ts").notInPig(),
          pivot("avg", "i"),
          pivot("avg", "d").duck("avg(d) FILTER (k = 'Q2') => round(@, 6)"),
          pivot("only", "k").duck("min(k) FILTER (k = 'Q2')"),
          new AggregateCase(
              "pivot_agg(d, id, '-.5 as below, 1.250 as above', 'min') => @.above",
              "min(id) FILTER (d = 1.25)",
              "Pivot('-.5 as below, 1.250 as above', 'min') d, id => @.above"),
          new AggregateCase(
              "pivot_agg(dt, id, '1970-01-02 as second', 'max') => @.`second`",
              "max(id) FILTER (dt = '1970-01-02')",
              NOT_IN_PIG),
          new AggregateCase(
              "pivot_map(s, b, 'sum') => @['']",
              "sum(b) FILTER (s = '')",
              "PivotMap('sum') s, b => @#''"),
          new AggregateCase(
              "pivot_map(i, s, 'max') => @[-3]",
              "max(s) FILTER (i = -3)",
              "PivotMap('max') i, s => @#'-3'"));

  private static AggregateCase list(String value, String keys, String options, String duck) {
    String key = keys.contains(",") ? "struct(" + keys + "), " : keys.isEmpty() ? "" : keys + ", ";
    String[] ordered = (duck + " ORDER BY ").split(" ORDER BY ", -1);
    return new AggregateCase(
        "list_agg(%s, ',', %s'%s')".formatted(value, key, options),
        "string_agg(%s, ',' ORDER BY %s)".formatted(ordered[0], ordered[1]),
        "ListAgg(',', '%s') %s".formatted(options, keys.isEmpty() ? value : value + ", " + keys));
  }

  private static AggregateCase array(String hive, String duck) {
    return new AggregateCase(hive, duck + " => to_json(@)", NOT_IN_PIG);
  }

  private static AggregateCase pivot(String aggregate, String value) {
    return new AggregateCase(
        "pivot_agg(k, %s, 'Q1,Q2,Q9', '%s') => @.q2".formatted(value, aggregate),
        "%s(%s) FILTER (k = 'Q2')".formatted(aggregate, value),
        "Pivot('Q1,Q2,Q9', '%s') k, %s => @.Q2".formatted(aggregate, value));
  }

  private AggregateCase duck(String spelling) {
    return new AggregateCase(hive, spelling, pig);
  }

  private AggregateCase notInPig() {
    return new AggregateCase(hive, duck, NOT_IN_PIG);
  }

  boolean isInPig() {
    return !pig.equals(NOT_IN_PIG);
  }

  static String call(String spelling) {
    return spelling.split(" => ")[0];
  }

  /** The expression on a call's result, which is in this column. */
  static String use(String spelling, String column) {
    return (spelling + " => @").split(" => ")[1].replace("@", column);
  }
}
