package io.widthwise.benchmark.races;

import static io.widthwise.benchmark.races.EmpRaces.BY_DEPARTMENT;
import static io.widthwise.benchmark.races.EmpRaces.BY_NAME;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Column;
import io.widthwise.benchmark.data.Emp;
import io.widthwise.benchmark.data.FixedFile;
import io.widthwise.benchmark.data.FixedFile.Framing;
import io.widthwise.benchmark.data.HiveDdl;
import io.widthwise.benchmark.data.Table;
import java.util.List;
import java.util.stream.IntStream;

/** The framings, units and layouts that the other scans do not cover. */
final class FramingRaces {
  private static final int ROWS = 3_000_000;
  private static final int FIELDS = 1000;

  private FramingRaces() {}

  static List<Event> list() {
    return List.of(
        new Event("hive-unit-bytes", "Hive: UTF-8 in `bytes`", bench -> unit(bench, "bytes")),
        new Event("hive-unit-columns", "Hive: UTF-8 in `columns`", bench -> unit(bench, "columns")),
        new Event("hive-framing-spool", "Hive: a SQL*Plus spool", FramingRaces::spool),
        new Event("hive-framing-fixed", "Hive: `fixed` records", FramingRaces::fixed),
        new Event("hive-framing-rdw", "Hive: `rdw` records", FramingRaces::rdw),
        new Event("hive-framing-gzip", "Hive: lines in gzip", FramingRaces::gzip),
        new Event("hive-wide-layout", "Hive: 2 fields of 1,000", FramingRaces::wide));
  }

  private static Race unit(Bench bench, String unit) {
    FixedFile file = FixedFile.of(Emp.withChineseNames(bench.rows(ROWS))).counting(unit, UTF_8);
    return new Scan(bench.hive(), BY_NAME, file).againstSubstr(1).race();
  }

  private static Race spool(Bench bench) {
    FixedFile file = FixedFile.of(Emp.withChineseMonths(bench.rows(ROWS)));
    return new Scan(
            bench.hive(), BY_DEPARTMENT, file.counting("columns", UTF_8).framed(Framing.SPOOL))
        .againstSubstr(1)
        .race();
  }

  /** The view stands on Hadoop's FixedLengthInputFormat. */
  private static Race fixed(Bench bench) {
    FixedFile file = emp(bench).framed(Framing.FIXED);
    HiveTrack hive = bench.hive();
    hive.run("SET fixedlengthinputformat.record.length=" + file.width());
    return new Scan(hive, BY_DEPARTMENT, file).againstSubstr(1).race();
  }

  /** Stock Hive cannot read these, so it gets the file as it would be after a conversion. */
  private static Race rdw(Bench bench) {
    HiveTrack hive = bench.hive();
    String lines = hive.substrView(emp(bench));
    return new Scan(hive, BY_DEPARTMENT, emp(bench).framed(Framing.RDW))
        .race()
        .against("`substr` view on lines", 1, hive.query(BY_DEPARTMENT.formatted(lines)));
  }

  private static Race gzip(Bench bench) {
    return new Scan(bench.hive(), BY_DEPARTMENT, emp(bench).framed(Framing.GZIP))
        .againstSubstr(1)
        .race();
  }

  /** The floor here is our own reader when it only finds the records. */
  private static Race wide(Bench bench) {
    List<Column> columns =
        IntStream.rangeClosed(1, FIELDS).mapToObj(at -> new Column("f" + at, "int", 3)).toList();
    FixedFile file =
        FixedFile.of(
            Table.random(
                "wide",
                bench.rows(150_000),
                columns,
                (index, random) ->
                    random.ints(FIELDS, 0, 200).mapToObj(Integer::toString).toList()));
    HiveTrack hive = bench.hive();
    String query = "SELECT f500, sum(f990) FROM %s GROUP BY f500";
    // The metastore cannot hold a view of all the fields.
    String view =
        "(SELECT CAST(ltrim(substr(line, 1997, 3)) AS int) AS f500, CAST(ltrim(substr(line, 3957, 3)) AS int) AS f990 FROM %s) v"
            .formatted(hive.external(HiveDdl.lines(file), file.in(bench.data())));
    return new Scan(hive, query, file)
        .race()
        .against("`substr` view", 1, hive.query(query.formatted(view)))
        .floor(hive.query("SELECT count(*) FROM " + hive.ours(file)));
  }

  private static FixedFile emp(Bench bench) {
    return FixedFile.of(Emp.ascii(bench.rows(ROWS)));
  }
}
