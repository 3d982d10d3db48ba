package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.PigTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Column;
import io.widthwise.benchmark.data.Emp;
import io.widthwise.benchmark.data.FixedFile;
import io.widthwise.benchmark.data.Table;
import io.widthwise.benchmark.data.TpcDs;
import io.widthwise.floor.IdleStorage;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.piggybank.storage.FixedWidthLoader;

/** Loading and storing in Pig, against piggybank. */
final class PigRaces {
  private static final String REGISTER =
      "REGISTER '%s';\n"
          .formatted(FixedWidthLoader.class.getProtectionDomain().getCodeSource().getLocation());

  /** No loader can apply this filter, so every field of every row is made, and few are stored. */
  private static final String EVERY_ROW = "result = FILTER t BY ss_item_sk % 1000 == 1;";

  private static final String ONE_PERCENT = "result = FILTER t BY ss_quantity == 42;";
  private static final String BY_DEPARTMENT =
      "result = FOREACH (GROUP t BY deptno) GENERATE group, COUNT(t.sal), SUM(t.sal);";

  private PigRaces() {}

  static List<Event> list() {
    return List.of(
        new Event(
            "pig-load-all",
            "Pig: load `store_sales`, all 23 columns",
            bench -> load(bench, sales(bench), EVERY_ROW, 2)),
        new Event(
            "pig-load-filter",
            "Pig: load 1% of `store_sales`",
            bench -> load(bench, sales(bench), ONE_PERCENT, 2)),
        new Event(
            "pig-load-chinese",
            "Pig: group emp rows, Chinese names",
            bench -> load(bench, Emp.withChineseNames(bench.rows(2_000_000)), BY_DEPARTMENT, 1)),
        new Event(
            "pig-load-small",
            "Pig: group emp rows, a small file",
            bench -> load(bench, Emp.ascii(1000), BY_DEPARTMENT, 1)),
        new Event("pig-store", "Pig: store emp rows", PigRaces::store));
  }

  private static Table sales(Bench bench) {
    return TpcDs.storeSales(bench.rows(1_400_000));
  }

  private static Race load(Bench bench, Table source, String work, double target) {
    Table table = source.forPig();
    FixedFile file = FixedFile.of(table);
    String before = "%st = LOAD '%s' USING ".formatted(REGISTER, file.in(bench.data()));
    String after = ";\n" + work + "\nSTORE result INTO '$output';";
    String ours = "io.widthwise.pig.FixedWidthLoader('%s')".formatted(file.layout());
    String stock =
        "org.apache.pig.piggybank.storage.FixedWidthLoader('%s', 'USE_HEADER', '%s')"
            .formatted(file.each(file::range, ", "), table.pigSchema());
    String idle =
        "%s('%s', '%d')"
            .formatted(IdleStorage.class.getName(), table.pigSchema(), file.recordLength());
    PigTrack pig = bench.pig();
    return Race.of(table.rows(), pig.script(before + ours + after))
        .against("piggybank", target, pig.script(before + stock + after))
        .floor(pig.script(before + idle + after));
  }

  /** Piggybank puts every value at the right of its field, so our layout asks for the same. */
  private static Race store(Bench bench) {
    Table table = Emp.ascii(bench.rows(1_000_000)).forPig();
    FixedFile file = FixedFile.of(table);
    Path source = table.delimitedIn(bench.data());
    String script =
        "%st = LOAD '%s' USING PigStorage('|') AS (%s);\nSTORE t INTO '$output' USING "
            .formatted(REGISTER, source, table.pigSchema());
    String layout = file.each(column -> field(file, column), ", ");
    String ours = "io.widthwise.pig.FixedWidthStorer('%s');".formatted(layout);
    String stock =
        "org.apache.pig.piggybank.storage.FixedWidthStorer('%s', 'NO_HEADER');"
            .formatted(file.each(file::range, ", "));
    PigTrack pig = bench.pig();
    return Race.of(table.rows(), pig.script(script + ours))
        .against("piggybank", 1, pig.script(script + stock))
        .floor(pig.script(script + IdleStorage.class.getName() + "();"));
  }

  private static String field(FixedFile file, Column column) {
    return column.name() + " " + column.type() + " " + file.range(column) + " align=right";
  }
}
