package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Entrant;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.FixedFile;
import java.util.List;
import java.util.function.Function;

/** One query, with a {@code %s} for each table, on the ways that Hive can read those tables. */
final class Scan {
  private final HiveTrack hive;
  private final String query;
  private final List<FixedFile> files;
  private final Race race;

  Scan(HiveTrack hive, String query, FixedFile... files) {
    this.hive = hive;
    this.query = query;
    this.files = List.of(files);
    race = Race.of(files[0].table().rows(), on(hive::ours));
  }

  Scan againstSubstr(double target) {
    race.against("`substr` view", target, on(hive::substrView));
    return this;
  }

  Scan againstRegex(double target) {
    race.against("RegexSerDe", target, on(hive::regexSerDe));
    return this;
  }

  Scan againstDelimited(double target) {
    race.against("delimited text", target, on(file -> hive.delimited(file.table())));
    return this;
  }

  /** In a join, only the first and largest table is idle. */
  Scan withFloor() {
    race.floor(on(file -> file == files.get(0) ? hive.idle(file) : hive.ours(file)));
    return this;
  }

  Scan withLimit() {
    race.limit(on(file -> hive.orc(file.table())));
    return this;
  }

  Race race() {
    return race;
  }

  private Entrant on(Function<FixedFile, String> table) {
    return hive.query(query.formatted(files.stream().map(table).toArray()));
  }
}
