package io.widthwise.hive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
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
  private static final String LEFT_SETTINGS = "widthwise.fetch.settings";
  private static final String OF_FILES = "files.";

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
    String left = job.getRaw(LEFT_SETTINGS);
    if (left != null) {
      table.load(new ByteArrayInputStream(left.getBytes(StandardCharsets.US_ASCII)));
      KEYS.forEach(key -> partition.setProperty(key, table.getProperty(OF_FILES + key)));
      return new TableSettings(table, partition);
    }
    for (String key : KEYS) {
      if (job.getRaw(key) != null) {
        // Hive escapes them as Java strings, which a properties file's reader undoes.
        table.load(new StringReader(key + "=" + job.getRaw(key)));
      }
    }
    return new TableSettings(table, null);
  }

  /**
   * A fetch task gives its reader no word of the partition, but starts the partition's SerDe just
   * before, with the same job. So the SerDe leaves its settings there.
   */
  void leaveIn(Configuration job) throws IOException {
    Properties all = new Properties();
    for (String key : KEYS) {
      all.setProperty(key, ofTable(key));
      all.setProperty(OF_FILES + key, ofFiles(key));
    }
    // A job is saved as XML, which cannot hold the NULs between comments.
    ByteArrayOutputStream ascii = new ByteArrayOutputStream();
    all.store(ascii, null);
    job.set(LEFT_SETTINGS, new String(ascii.toByteArray(), StandardCharsets.US_ASCII));
  }

  /** Whether the table is in the metastore already, as opposed to being created. */
  boolean exists() {
    // ALTER TABLE removes the first and sets the second.
    return !(ofTable("transient_lastDdlTime") + ofTable("last_modified_time")).isEmpty();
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
