package io.widthwise.benchmark.races;

import static java.util.stream.Collectors.joining;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Entrant;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.PigTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Reshaping;
import io.widthwise.benchmark.data.Table;
import io.widthwise.floor.IdleAlgebraic;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Each reshaping function in Pig, against Pig's own operators and built-in functions. */
final class PigFunctionRaces {
  private static final int PRODUCTS = 12;

  private PigFunctionRaces() {}

  static List<Event> list() {
    return List.of(
        new Event("pig-list", "Pig: `ListAgg`", PigFunctionRaces::lists),
        new Event("pig-pivot", "Pig: `Pivot`, 12 columns", bench -> pivot(bench, false)),
        new Event("pig-pivot-map", "Pig: `PivotMap`, 12 keys", bench -> pivot(bench, true)),
        new Event("pig-split", "Pig: `SplitRows`", PigFunctionRaces::split),
        new Event("pig-zip", "Pig: `ZipRows` of three lists", PigFunctionRaces::zip),
        new Event("pig-unpivot", "Pig: `UnpivotRows` of four columns", PigFunctionRaces::unpivot));
  }

  private static Race lists(Bench bench) {
    Table table = Reshaping.phrases(bench.rows(2_000_000), 9_973);
    Function<String, Entrant> script = scripts(bench, table);
    String call =
        "DEFINE F %s; result = FOREACH (GROUP t BY category) GENERATE group, F(t.phrase);";
    String nested =
        """
        slim = FOREACH t GENERATE category, phrase;
        result = FOREACH (GROUP slim BY category) {
          sorted = ORDER slim BY phrase;
          GENERATE group, BagToString(sorted.phrase, ',');
        };
        """;
    return Race.of(table.rows(), script.apply(call.formatted("io.widthwise.pig.ListAgg(',')")))
        .against("nested ORDER", 2, script.apply(nested))
        .floor(script.apply(call.formatted(IdleAlgebraic.class.getName() + "()")));
  }

  /** Stock Pig gives each product a field of its own first, so that SUM can use the combiner. */
  private static Race pivot(Bench bench, boolean toMap) {
    Table table = Reshaping.sales(bench.rows(500_000), PRODUCTS);
    Function<String, Entrant> script = scripts(bench, table);
    String ours =
        """
        DEFINE F io.widthwise.pig.%s;
        wide = FOREACH (GROUP t BY shop) GENERATE group, F(t.(product, amount)) AS p;
        result = FOREACH wide GENERATE group, %s;
        """
            .formatted(
                toMap ? "PivotMap('sum')" : "Pivot('%s', 'sum')".formatted(products("%s")),
                toMap ? products("p#'%s'") : "FLATTEN(p)");
    String stock =
        """
        spread = FOREACH t GENERATE shop, %s;
        result = FOREACH (GROUP spread BY shop) GENERATE group, %s;
        """
            .formatted(
                products("(product == '%1$s' ? amount : null) AS %1$s"),
                products("SUM(spread.%s)"));
    return Race.of(table.rows(), script.apply(ours)).against("SUM of each", 1, script.apply(stock));
  }

  private static Race split(Bench bench) {
    return flatten(
        bench,
        "DEFINE F io.widthwise.pig.SplitRows(',');",
        "F(items)",
        "STRSPLITTOBAG",
        "result = FOREACH t GENERATE id, FLATTEN(STRSPLITTOBAG(items, ',', -1));");
  }

  /** Stock Pig cannot zip, unless it is told how long the lists are. */
  private static Race zip(Bench bench) {
    String tuples =
        IntStream.range(0, Reshaping.PIECES)
            .mapToObj(i -> "TOTUPLE(%d, a.$%d, b.$%2$d, c.$%2$d)".formatted(i + 1, i))
            .collect(joining(", "));
    String stock =
        "cut = FOREACH t GENERATE id, STRSPLIT(items, ',') AS a, STRSPLIT(amounts, ',') AS b,"
            + " STRSPLIT(prices, ',') AS c;\n"
            + "result = FOREACH cut GENERATE id, FLATTEN(TOBAG(%s));".formatted(tuples);
    return flatten(
        bench,
        "DEFINE F io.widthwise.pig.ZipRows(',');",
        "F(items, amounts, prices)",
        "STRSPLIT",
        stock);
  }

  private static Race unpivot(Bench bench) {
    return flatten(
        bench,
        "",
        "io.widthwise.pig.UnpivotRows(q1, q2, q3, q4)",
        "TOBAG",
        "result = FOREACH t GENERATE id, FLATTEN(TOBAG(TOTUPLE('q1', q1), TOTUPLE('q2', q2),"
            + " TOTUPLE('q3', q3), TOTUPLE('q4', q4)));");
  }

  private static Race flatten(Bench bench, String define, String call, String label, String stock) {
    Table table = Reshaping.lists(bench.rows(300_000));
    Function<String, Entrant> script = scripts(bench, table);
    String ours = "%s\nresult = FOREACH t GENERATE id, FLATTEN(%s);".formatted(define, call);
    return Race.of(table.rows(), script.apply(ours)).against(label, 1, script.apply(stock));
  }

  /** Makes entrants of statements that turn {@code t} into {@code result}. */
  private static Function<String, Entrant> scripts(Bench bench, Table table) {
    PigTrack pig = bench.pig();
    String load =
        "t = LOAD '%s' USING PigStorage('|') AS (%s);\n"
            .formatted(table.delimitedIn(bench.data()), table.pigSchema());
    return work -> pig.script(load + work + "\nSTORE result INTO '$output';");
  }

  private static String products(String format) {
    return IntStream.range(0, PRODUCTS)
        .mapToObj(i -> format.formatted("p" + i))
        .collect(joining(","));
  }
}
