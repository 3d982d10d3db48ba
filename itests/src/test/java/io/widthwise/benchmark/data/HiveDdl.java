package io.widthwise.benchmark.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.widthwise.benchmark.data.FixedFile.Framing;
import io.widthwise.floor.IdleInputFormat;
import io.widthwise.floor.IdleSerDe;
import java.util.Optional;

/** The ways to declare generated data to Hive: what stands between a table's name and location. */
public final class HiveDdl {
  private static final String TEXT_OUTPUT =
      " OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'";

  private HiveDdl() {}

  public static String ours(String property) {
    return """
        ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe' WITH SERDEPROPERTIES (%s)
        STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'
                 OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'
        """
        .formatted(property);
  }

  public static String delimited(Table table) {
    return columns(table) + " ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' NULL DEFINED AS ''";
  }

  public static String orc(Table table) {
    return columns(table) + " STORED AS ORC";
  }

  public static String idle(Table table) {
    return "%s ROW FORMAT SERDE '%s' STORED AS INPUTFORMAT '%s'%s"
        .formatted(
            columns(table),
            IdleSerDe.class.getName(),
            IdleInputFormat.class.getName(),
            TEXT_OUTPUT);
  }

  /** The blanks before a number stay outside its group, for the SerDe does not trim them. */
  public static String regex(FixedFile file) {
    return columns(file.table())
        + " ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe'"
        + " WITH SERDEPROPERTIES ('input.regex'='%s')".formatted(file.each(HiveDdl::group, " "));
  }

  /** One string column that holds the whole record. */
  public static String lines(FixedFile file) {
    String table = "(line string)";
    // Naming UTF-8 too could only slow the stock side.
    if (!file.charset().equals(UTF_8)) {
      table +=
          " ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'"
              + " WITH SERDEPROPERTIES ('serialization.encoding'='%s')".formatted(file.charset());
    }
    return file.framing() == Framing.FIXED
        ? table
            + " STORED AS INPUTFORMAT 'org.apache.hadoop.mapred.FixedLengthInputFormat'"
            + TEXT_OUTPUT
        : table;
  }

  /** The query of a view that cuts the fields from such a table. A cast needs no trim before it. */
  public static String substrings(FixedFile file, String lines) {
    String select =
        "SELECT " + file.each(c -> typed(substring(file, c), c) + " AS " + c.name(), ", ");
    // Of a spool's lines, only the data is of full length and ends in a digit.
    String filter = " WHERE substr(line, -1) BETWEEN '0' AND '9'";
    return select + " FROM " + lines + (file.framing() == Framing.SPOOL ? filter : "");
  }

  /**
   * Hive's substr counts characters. Where the file counts otherwise, the fields after the Chinese
   * one are still found at full speed by counting from the end of the line.
   */
  private static String substring(FixedFile file, Column column) {
    Optional<Column> chinese =
        file.unit().equals("chars") ? Optional.empty() : Emp.chineseColumnOf(file.table());
    int start = file.start(column);
    if (chinese.isEmpty() || start < file.start(chinese.get())) {
      return "substr(line, %d, %d)".formatted(start, column.width());
    }
    return column.equals(chinese.get())
        ? "substr(line, %d, length(line) - %d)".formatted(start, file.width() - column.width())
        : "substr(line, %d, %d)".formatted(start - file.width() - 1, column.width());
  }

  private static String typed(String text, Column column) {
    return column.isText() ? "rtrim(" + text + ")" : "CAST(" + text + " AS " + column.type() + ")";
  }

  private static String group(Column column) {
    return "(.{" + column.width() + "})";
  }

  private static String columns(Table table) {
    return table.columns().stream()
        .map(column -> column.name() + " " + column.type())
        .collect(joining(", ", "(", ")"));
  }
}
