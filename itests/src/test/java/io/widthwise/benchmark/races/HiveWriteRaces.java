package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Column;
import io.widthwise.benchmark.data.Emp;
import io.widthwise.benchmark.data.FixedFile;
import io.widthwise.benchmark.data.HiveDdl;
import io.widthwise.benchmark.data.Table;
import java.util.List;

/** Writing an ORC table's rows as a fixed-width file. Both sides must write the same bytes. */
final class HiveWriteRaces {
  private HiveWriteRaces() {}

  static List<Event> list() {
    return List.of(
        new Event(
            "hive-write-emp",
            "Hive: `INSERT` emp rows",
            bench -> insert(bench, Emp.ascii(bench.rows(3_000_000)), 2)),
        new Event(
            "hive-write-small",
            "Hive: `INSERT` a small file",
            bench -> insert(bench, Emp.ascii(1000), 1)));
  }

  private static Race insert(Bench bench, Table table, double target) {
    HiveTrack hive = bench.hive();
    // Gathering statistics would cost more than the writing, and more for eight columns than one.
    hive.run("SET hive.stats.autogather=false; SET hive.stats.column.autogather=false");
    FixedFile file = FixedFile.of(table);
    String from = " FROM " + hive.orc(table);
    String padded = "SELECT concat(" + file.each(HiveWriteRaces::padded, ", ' ', ") + ")";
    String ours = HiveDdl.ours("'layout'='" + file.layout() + "'");
    return Race.of(table.rows(), hive.insert(ours, "SELECT *" + from))
        .against("`concat`, `lpad`, `rpad`", target, hive.insert("(line string)", padded + from))
        .floor(hive.insert(HiveDdl.idle(table), "SELECT *" + from));
  }

  /** Only the commission can be missing. */
  private static String padded(Column column) {
    String text = column.isText() ? column.name() : "CAST(" + column.name() + " AS string)";
    return "%s(%s, %d, ' ')"
        .formatted(
            column.isNumber() ? "lpad" : "rpad",
            column.name().equals("comm") ? "coalesce(" + text + ", '')" : text,
            column.width());
  }
}
