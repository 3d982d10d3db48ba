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

  /** All strings, for this SerDe takes no padded numbers. */
  public static String regex(FixedFile file) {
    return "("
        + file.each(column -> column.name() + " string", ", ")
        + ")"
        + " ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe'"
        + " WITH SERDEPROPERTIES ('input.regex'='%s')".formatted(file.each(HiveDdl::group, " "));
  }

  /** The query of a view that gives such a table's columns their types. */
  public static String casts(FixedFile file, String strings) {
    return "SELECT " + file.each(c -> typed(c.name(), c), ", ") + " FROM " + strings;
  }

  /** One string column that holds the whole record. */
  public static String lines(FixedFile file) {
    String table = "(line string)";
    return file.framing() == Framing.FIXED
        ? table
            + " STORED AS INPUTFORMAT 'org.apache.hadoop.mapred.FixedLengthInputFormat'"
            + TEXT_OUTPUT
        : table;
  }

  /** The query of a view that cuts the fields from such a table. */
  public static String substrings(FixedFile file, String lines) {
    String select = "SELECT " + file.each(c -> typed(substring(file, c), c), ", ");
    // Of a spool's lines, only the data ends in a digit.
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
    if (!column.equals(chinese.get())) {
      return "substr(line, %d, %d)".formatted(start - file.width() - 1, column.width());
    }
    // A vectorized scan ignores serialization.encoding, so the view decodes for itself.
    return file.charset().equals(UTF_8)
        ? "substr(line, %d, length(line) - %d)".formatted(start, file.width() - column.width())
        : "decode(substr(CAST(line AS binary), %d, %d), '%s')"
            .formatted(start, column.width(), file.charset());
  }

  /** Trims only the padded side, and not at all where the cast does it. */
  private static String typed(String text, Column column) {
    String trimmed =
        column.type().startsWith("decimal")
            ? text
            : (column.isNumber() ? "ltrim(" : "rtrim(") + text + ")";
    return (column.isText() ? trimmed : "CAST(" + trimmed + " AS " + column.type() + ")")
        + " AS "
        + column.name();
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
