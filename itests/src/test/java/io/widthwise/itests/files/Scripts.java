package io.widthwise.itests.files;

import java.nio.file.Path;

/** Writes the statements that put a layout on a file. */
final class Scripts {
  static final String SERDE = "ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe'";
  static final String OUR_FORMATS =
      "STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'"
          + " OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'";

  /** Makes even a bare SELECT run as a job, where Hive reads batches if it may. */
  static final String BATCHES =
      "SET hive.fetch.task.conversion=none; SET hive.vectorized.execution.enabled=true;";

  static final String ROWS =
      "SET hive.fetch.task.conversion=none; SET hive.vectorized.execution.enabled=false;";
  static final String FETCH = "SET hive.fetch.task.conversion=more;";

  private Scripts() {}

  static String quoted(Object text) {
    return "'"
        + text.toString().replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
        + "'";
  }

  static String serde(String layout) {
    return " " + SERDE + " WITH SERDEPROPERTIES ('layout' = " + quoted(layout) + ") ";
  }

  /** The table may come with its columns or partitions, as in {@code "t (a int)"}. */
  static String create(String table, String layout) {
    return "CREATE EXTERNAL TABLE " + table + serde(layout) + OUR_FORMATS;
  }

  static String create(String table, String layout, Path folder) {
    return create(table, layout) + " LOCATION " + quoted(folder);
  }

  static String load(Path input, String layout) {
    return "LOAD "
        + quoted(input)
        + " USING io.widthwise.pig.FixedWidthLoader("
        + quoted(layout)
        + ")";
  }

  static String store(String alias, Path output, String layout) {
    return "STORE %s INTO %s USING io.widthwise.pig.FixedWidthStorer(%s);"
        .formatted(alias, quoted(output), quoted(layout));
  }
}
