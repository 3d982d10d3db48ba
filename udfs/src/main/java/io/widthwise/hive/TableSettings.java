package io.widthwise.hive;

import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The properties of a table, and of one of its partitions, that reading and writing need. */
final class TableSettings {
  static final String LAYOUT = "layout";
  static final String LAYOUT_URL = "layout.url";
  static final String ENCODING = "serialization.encoding";
  static final String COLUMNS = "columns";
  static final String COLUMN_DELIMITER = "column.name.delimiter";
  static final String COLUMN_TYPES = "columns.types";
  static final String COLUMN_COMMENTS = "columns.comments";
  static final String SKIP_HEADER = "skip.header.line.count";
  static final String SKIP_FOOTER = "skip.footer.line.count";
  static final String NAME = "name";
  static final String INPUT_FORMAT = "file.inputformat";
  static final String OUTPUT_FORMAT = "file.outputformat";

  private static final List<String> KEYS =
      Arrays.asList(
          LAYOUT,
          LAYOUT_URL,
          ENCODING,
          COLUMNS,
          COLUMN_DELIMITER,
          COLUMN_TYPES,
          COLUMN_COMMENTS,
          SKIP_HEADER,
          SKIP_FOOTER);
  private static final String LEFT_TABLE = "widthwise.fetch.table.";
  private static final String LEFT_PARTITION = "widthwise.fetch.partition.";

  private final Properties table;
  private final Properties stored;

  TableSettings(Properties table, @Nullable Properties partition) {
    this.table = table;
    stored = partition != null && hasLayout(partition) ? partition : table;
  }

  /** Spark hands over a partition's properties with the table's as their defaults. */
  static TableSettings ofOverlay(Properties properties) {
    Properties defaults = (Properties) properties.clone();
    defaults.clear();
    return hasLayout(defaults)
        ? new TableSettings(defaults, properties)
        : new TableSettings(properties, null);
  }

  /** The settings for a reader that has no plan to take them from: in a fetch task, or in Spark. */
  static TableSettings ofJob(Configuration job) throws IOException {
    Properties table = new Properties();
    Properties partition = new Properties();
    boolean left = job.getRaw(LEFT_TABLE + LAYOUT) != null;
    for (String key : KEYS) {
      if (left) {
        table.setProperty(key, job.getRaw(LEFT_TABLE + key));
        partition.setProperty(key, job.getRaw(LEFT_PARTITION + key));
      } else if (job.getRaw(key) != null) {
        // Hive escapes them as Java strings, which a properties file's reader undoes.
        table.load(new StringReader(key + "=" + job.getRaw(key)));
      }
    }
    return new TableSettings(table, partition);
  }

  /**
   * A fetch task gives its reader no word of the partition, but starts the partition's SerDe just
   * before, with the same job. So the SerDe leaves its settings there.
   */
  void leaveIn(Configuration job) {
    for (String key : KEYS) {
      job.set(LEFT_TABLE + key, ofTable(key));
      job.set(LEFT_PARTITION + key, ofFiles(key));
    }
  }

  private static boolean hasLayout(Properties properties) {
    return !(properties.getProperty(LAYOUT, "") + properties.getProperty(LAYOUT_URL, "")).isEmpty();
  }

  /** The table's value; empty if it has none. */
  String ofTable(String key) {
    return table.getProperty(key, "");
  }

  /** The value for the files at hand: the partition's, if it has a layout of its own. */
  String ofFiles(String key) {
    return stored.getProperty(key, key.equals(ENCODING) ? ofTable(key) : "");
  }

  /** Whether the files at hand follow the table's own layout. */
  boolean isCurrent() {
    return ofFiles(LAYOUT).equals(ofTable(LAYOUT))
        && ofFiles(LAYOUT_URL).equals(ofTable(LAYOUT_URL))
        && ofFiles(ENCODING).equals(ofTable(ENCODING));
  }
}
