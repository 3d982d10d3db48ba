package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Entrant;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Reshaping;
import io.widthwise.benchmark.data.Table;
import io.widthwise.floor.IdleAggregate;
import java.util.List;

/** {@code list_agg} and {@code ordered_array}, against {@code collect_list} and its helpers. */
final class HiveListRaces {
  private static final int ROWS = 4_000_000;
  private static final int CATEGORIES = 9_973;
  private static final String BY_VALUE = "list_agg(phrase, ',')";
  private static final String SORTED = "concat_ws(',', sort_array(collect_list(phrase)))";

  private HiveListRaces() {}

  static List<Event> list() {
    return List.of(
        new Event(
            "list-value",
            "`list_agg` by value, 9,973 groups",
            bench -> byValue(bench, Reshaping.phrases(bench.rows(ROWS), CATEGORIES), 2)),
        new Event(
            "list-10000",
            "`list_agg` by value, exactly 10,000 groups",
            bench -> byValue(bench, Reshaping.phrases(bench.rows(ROWS), 10_000), 2)),
        new Event(
            "list-skewed",
            "`list_agg` by value, skewed groups",
            bench -> byValue(bench, Reshaping.skewedPhrases(bench.rows(ROWS / 2)), 1)),
        new Event(
            "list-small",
            "`list_agg` by value, a small table",
            bench -> byValue(bench, Reshaping.phrases(1000, 10), 1)),
        new Event("list-key", "`list_agg` by another key", HiveListRaces::byKey),
        new Event("list-top", "`list_agg` top ten", HiveListRaces::topTen),
        new Event("list-distinct", "`list_agg` distinct", HiveListRaces::distinct),
        new Event("ordered-array", "`ordered_array` of numbers", HiveListRaces::array));
  }

  private static Race byValue(Bench bench, Table table, double target) {
    Lists lists = new Lists(bench, table);
    return Race.of(table.rows(), lists.of(BY_VALUE))
        .against("sort_array", target, lists.of(SORTED))
        .floor(lists.of("idle(phrase, ',')"));
  }

  private static Race byKey(Bench bench) {
    Table table = Reshaping.phrases(bench.rows(ROWS), CATEGORIES);
    Lists lists = new Lists(bench, table);
    String structs = "concat_ws(',', sort_array(collect_list(struct(score, phrase))).col2)";
    String padded =
        "regexp_replace(concat_ws(',', sort_array(collect_list("
            + "concat(lpad(score, 6, '0'), ':', phrase)))), '[0-9]{6}:', '')";
    return Race.of(table.rows(), lists.of("list_agg(phrase, ',', score)"))
        .against("sorted structs", 2, lists.of(structs))
        .against("padded keys", 2, lists.of(padded))
        .floor(lists.of("idle(phrase, ',', score)"));
  }

  private static Race topTen(Bench bench) {
    Table table = Reshaping.phrases(bench.rows(ROWS), CATEGORIES);
    Lists lists = new Lists(bench, table);
    String ranked =
        """
        (SELECT * FROM (
           SELECT category, phrase,
                  row_number() OVER (PARTITION BY category ORDER BY score DESC, phrase) AS place
           FROM %s) places
         WHERE place <= 10) best
        """
            .formatted(lists.table);
    String collected = "concat_ws(',', sort_array(collect_list(struct(place, phrase))).col2)";
    return Race.of(table.rows(), lists.of("list_agg(phrase, ',', score, 'desc limit=10')"))
        .against("row_number", 3, lists.of(collected, ranked))
        .floor(lists.of("idle(phrase, ',', score, '')"));
  }

  private static Race distinct(Bench bench) {
    Table table = Reshaping.sales(bench.rows(ROWS), 300);
    Lists lists = new Lists(bench, table);
    String from = "(SELECT shop AS category, product FROM %s) s".formatted(lists.table);
    return Race.of(table.rows(), lists.of("list_agg(product, ',', 'distinct')", from))
        .against(
            "collect_set", 1, lists.of("concat_ws(',', sort_array(collect_set(product)))", from))
        .floor(lists.of("idle(product, ',', '')", from));
  }

  private static Race array(Bench bench) {
    Table table = Reshaping.phrases(bench.rows(ROWS), CATEGORIES);
    Lists lists = new Lists(bench, table);
    String digest = "CAST(hash(%s) AS string)";
    return Race.of(table.rows(), lists.of(digest.formatted("ordered_array(score)")))
        .against("sort_array", 1, lists.of(digest.formatted("sort_array(collect_list(score))")));
  }

  /** Makes entrants that build a list for each category, and answer with a checksum of them all. */
  private static final class Lists {
    private final HiveTrack hive;
    private final String table;

    Lists(Bench bench, Table rows) {
      hive = bench.hive();
      hive.run("CREATE TEMPORARY FUNCTION idle AS '%s'".formatted(IdleAggregate.class.getName()));
      table = hive.orc(rows);
    }

    Entrant of(String list) {
      return of(list, table);
    }

    Entrant of(String list, String from) {
      return hive.query(
          "SELECT count(*), sum(crc32(list)) FROM (SELECT %s AS list FROM %s GROUP BY category) t"
              .formatted(list, from));
    }
  }
}
