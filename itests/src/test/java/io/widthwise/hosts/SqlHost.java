package io.widthwise.hosts;

import io.widthwise.benchmark.data.HiveDdl;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;

/** What the checks need of a host. It has the tables {@code types} and {@code sales} already. */
interface SqlHost {
  Hive hive();

  Scratch scratch();

  /** Whether the host reads our tables in batches. */
  default boolean vectorizes() {
    return true;
  }

  /** Whether times are in the JVM's zone, and old dates in the Julian calendar. */
  default boolean countsAsJavaSql() {
    return false;
  }

  /** Whether a function is told a decimal's own precision and scale. */
  default boolean knowsDecimalTypes() {
    return true;
  }

  default void create(String table, String layout, String text) {
    scratch().write(table + "/data", text);
    create(table, layout);
  }

  /** Declares a table on the scratch folder of its name, which is returned. */
  default Path create(String table, String layout) {
    Path folder = scratch().path(table);
    hive()
        .run("CREATE EXTERNAL TABLE %s %s LOCATION '%s'".formatted(table, stored(layout), folder));
    return folder;
  }

  default String stored(String layout) {
    return HiveDdl.ours("'layout'='" + layout + "'");
  }
}
