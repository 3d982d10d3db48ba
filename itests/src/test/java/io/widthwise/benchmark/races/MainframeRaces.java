package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.HiveDdl;
import io.widthwise.benchmark.data.Ledger;
import java.nio.file.Path;
import java.util.List;

/** Hive with Widthwise against Spark with Cobrix. Each runs one task at a time. */
final class MainframeRaces {
  /** It reads every field, because Cobrix decodes them all whatever the query. */
  private static final String QUERY =
      """
      SELECT region, branch, count(*), max(account), max(holder), sum(entries), sum(balance), sum(interest)
      FROM %s GROUP BY region, branch
      """;

  private MainframeRaces() {}

  static List<Event> list() {
    return List.of(
        new Event(
            "hive-ebcdic", "Hive: EBCDIC with packed and binary fields", MainframeRaces::scan));
  }

  private static Race scan(Bench bench) {
    int rows = bench.rows(8_000_000);
    Path folder = Ledger.in(bench.data(), rows);
    HiveTrack hive = bench.hive();
    String table = hive.external(HiveDdl.ours("'layout'='" + Ledger.LAYOUT + "'"), folder);
    HiveTrack spark = bench.spark();
    spark.run(
        "CREATE TEMPORARY VIEW ledger USING cobol OPTIONS (path '%s', copybook_contents '%s')"
            .formatted(folder.toUri(), Ledger.COPYBOOK));
    return Race.of(rows, hive.query(QUERY.formatted(table)))
        .against("spark-cobol on Spark", 2, spark.query(QUERY.formatted("ledger")));
  }
}
