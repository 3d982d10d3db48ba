package io.widthwise.benchmark.races;

import static java.util.stream.Collectors.joining;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Reshaping;
import io.widthwise.benchmark.data.Table;
import io.widthwise.floor.IdleRows;
import java.util.List;
import java.util.stream.IntStream;

/** The pivots and the table functions, against what stock Hive offers for each. */
final class HiveReshapeRaces {
  private static final int PRODUCTS = 300;

  private HiveReshapeRaces() {}

  static List<Event> list() {
    return List.of(
        new Event("split-rows", "`split_rows`", HiveReshapeRaces::split),
        new Event("zip-rows", "`zip_rows` of three lists", HiveReshapeRaces::zip),
        new Event("unpivot-rows", "`unpivot_rows` of four columns", HiveReshapeRaces::unpivot),
        new Event("pivot-recipe", "Pivot recipe, 300 columns", HiveReshapeRaces::pivot),
        new Event("pivot-map", "`pivot_map`, 300 keys", HiveReshapeRaces::map));
  }

  private static Race split(Bench bench) {
    Table table = Reshaping.lists(bench.rows(2_000_000));
    HiveTrack hive = hive(bench);
    String query =
        "SELECT count(*), max(item) FROM " + hive.orc(table) + " LATERAL VIEW %s t AS item";
    return Race.of(table.rows(), hive.query(query.formatted("split_rows(items, ',')")))
        .against("explode", 2, hive.query(query.formatted("explode(split(items, ','))")))
        .floor(hive.query(query.formatted("idle(" + Reshaping.PIECES + ", 1, items)")));
  }

  private static Race zip(Bench bench) {
    Table table = Reshaping.lists(bench.rows(1_000_000));
    HiveTrack hive = hive(bench);
    String orders = hive.orc(table);
    String query =
        "SELECT count(*), max(item), max(amount), max(price) FROM %s"
            + " LATERAL VIEW %s, items, amounts, prices) t AS pos, item, amount, price";
    String indexed =
        """
        SELECT count(*), max(item), max(amounts[pos]), max(prices[pos])
        FROM (SELECT items, split(amounts, ',') AS amounts, split(prices, ',') AS prices FROM %s) o
        LATERAL VIEW posexplode(split(items, ',')) t AS pos, item
        """;
    return Race.of(table.rows(), hive.query(query.formatted(orders, "zip_rows(','")))
        .against("posexplode", 2, hive.query(indexed.formatted(orders)))
        .floor(hive.query(query.formatted(orders, "idle(" + Reshaping.PIECES + ", 4")));
  }

  private static Race unpivot(Bench bench) {
    Table table = Reshaping.lists(bench.rows(2_000_000));
    HiveTrack hive = hive(bench);
    String query =
        "SELECT name, sum(amount) FROM "
            + hive.orc(table)
            + " LATERAL VIEW %s t AS name, amount GROUP BY name";
    String stack = "stack(4, 'q1', q1, 'q2', q2, 'q3', q3, 'q4', q4)";
    String ours = "unpivot_rows('q1,q2,q3,q4', q1, q2, q3, q4)";
    return Race.of(table.rows(), hive.query(query.formatted(ours)))
        .against("stack", 1, hive.query(query.formatted(stack)));
  }

  private static Race pivot(Bench bench) {
    Table table = Reshaping.sales(bench.rows(4_000_000), PRODUCTS);
    HiveTrack hive = hive(bench);
    String sales = hive.orc(table);
    String recipe =
        "SELECT shop, %s FROM (SELECT shop, pivot_agg(product, total, '%s') AS p FROM %s) wide"
            .formatted(products("p.%s"), products("%s"), totalsByShop(sales));
    String cases =
        "SELECT shop, %s FROM %s GROUP BY shop"
            .formatted(products("sum(CASE WHEN product = '%s' THEN amount END)"), sales);
    return Race.of(table.rows(), hive.query(recipe)).against("sum(CASE)", 2, hive.query(cases));
  }

  private static Race map(Bench bench) {
    Table table = Reshaping.sales(bench.rows(4_000_000), PRODUCTS);
    HiveTrack hive = hive(bench);
    String query =
        "SELECT shop, size(m), m['p7'] FROM (SELECT shop, %s AS m FROM "
            + totalsByShop(hive.orc(table))
            + ") wide";
    String stock = "str_to_map(concat_ws(',', collect_list(concat(product, ':', total))))";
    return Race.of(table.rows(), hive.query(query.formatted("pivot_map(product, total)")))
        .against("str_to_map", 1, hive.query(query.formatted(stock)));
  }

  private static String totalsByShop(String sales) {
    return "(SELECT shop, product, sum(amount) AS total FROM %s GROUP BY shop, product) totals"
            .formatted(sales)
        + " GROUP BY shop";
  }

  private static String products(String format) {
    return IntStream.range(0, PRODUCTS)
        .mapToObj(i -> format.formatted("p" + i))
        .collect(joining(","));
  }

  private static HiveTrack hive(Bench bench) {
    HiveTrack hive = bench.hive();
    hive.run("CREATE TEMPORARY FUNCTION idle AS '%s'".formatted(IdleRows.class.getName()));
    return hive;
  }
}
