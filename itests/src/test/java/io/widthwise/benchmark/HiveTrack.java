package io.widthwise.benchmark;

import io.widthwise.benchmark.data.DataCache;
import io.widthwise.benchmark.data.FixedFile;
import io.widthwise.benchmark.data.HiveDdl;
import io.widthwise.benchmark.data.Table;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Result;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.UUID;

/** A race's SQL session. It declares tables on generated data, and makes entrants of queries. */
public final class HiveTrack {
  private final Hive hive;
  private final DataCache data;
  private final Scratch scratch;
  private int tables;

  HiveTrack(Hive hive, DataCache data, Scratch scratch) {
    this.hive = hive;
    this.data = data;
    this.scratch = scratch;
  }

  /** Runs statements now, off the clock. */
  public Result run(String sql) {
    return hive.run(sql);
  }

  /** An entrant whose answer is the query's rows. Keep them few: fetching them is timed. */
  public Entrant query(String sql) {
    return () -> hive.run(sql)::rows;
  }

  /** An entrant that writes the query's rows to a table so stored. Its answer is those files. */
  public Entrant insert(String columnsAndStorage, String select) {
    Path folder = scratch.path(UUID.randomUUID().toString());
    String table = external(columnsAndStorage, folder);
    return () -> {
      hive.run("INSERT OVERWRITE TABLE " + table + " " + select);
      return () -> Digest.takeFrom(folder);
    };
  }

  /** Declares a table on a folder, and returns its name, as do the methods below. */
  public String external(String columnsAndStorage, Path folder) {
    String name = "t" + ++tables;
    hive.run(
        "CREATE EXTERNAL TABLE %s %s LOCATION '%s'".formatted(name, columnsAndStorage, folder));
    return name;
  }

  public String ours(FixedFile file) {
    Path layout = scratch.write(UUID.randomUUID() + ".layout", file.layout());
    return external(HiveDdl.ours("'layout.url'='" + layout.toUri() + "'"), file.in(data));
  }

  public String substrView(FixedFile file) {
    return view(HiveDdl.substrings(file, external(HiveDdl.lines(file), file.in(data))));
  }

  public String regexSerDe(FixedFile file) {
    return view(HiveDdl.casts(file, external(HiveDdl.regex(file), file.in(data))));
  }

  /** A table with as many rows as the file, from a reader that reads nothing. */
  public String idle(FixedFile file) {
    hive.run("SET widthwise.idle.record.length=" + file.recordLength());
    return external(HiveDdl.idle(file.table()), file.in(data));
  }

  public String delimited(Table table) {
    return external(HiveDdl.delimited(table), table.delimitedIn(data));
  }

  public String orc(Table table) {
    Path folder =
        data.folder(
            table.id() + "-orc",
            target ->
                hive.run(
                    "INSERT OVERWRITE TABLE %s SELECT * FROM %s"
                        .formatted(external(HiveDdl.orc(table), target), delimited(table))));
    return external(HiveDdl.orc(table), folder);
  }

  private String view(String query) {
    String name = "v" + ++tables;
    hive.run("CREATE VIEW " + name + " AS " + query);
    return name;
  }
}
