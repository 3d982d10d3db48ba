package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes fixed-width records by the layout in the property {@code layout} or the file
 * named by {@code layout.url}.
 *
 * <p>It has no {@code SerDeSpec}, which makes a fetch task start one for each partition.
 */
public final class FixedWidthSerDe extends AbstractSerDe {
  private TableSettings settings;
  private ObjectInspector inspector;
  private List<Integer> fetchedColumns;
  private @Nullable TableLayout table;
  private String mistake = "";
  private @Nullable LazyRow row;
  private @Nullable TextFileLines textLines;
  private @Nullable RowSerializer serializer;

  /** Hive calls one of the {@code initialize} methods next. */
  @SuppressWarnings("NullAway.Init")
  public FixedWidthSerDe() {}

  /** The form that Spark calls. Neither form may call its super, which some hosts lack. */
  public void initialize(@Nullable Configuration conf, Properties properties)
      throws SerDeException {
    start(conf == null ? new Configuration() : conf, TableSettings.ofOverlay(properties));
  }

  @Override
  public void initialize(
      @Nullable Configuration conf, Properties ofTable, @Nullable Properties ofPartition)
      throws SerDeException {
    start(conf == null ? new Configuration() : conf, new TableSettings(ofTable, ofPartition));
  }

  private void start(Configuration conf, TableSettings given) throws SerDeException {
    settings = given;
    row = null;
    textLines = null;
    serializer = null;
    // A fetch task shows an error's message only if deserializing throws it, so it cannot wait.
    boolean fetching = !conf.getBoolean(Utilities.HAS_MAP_WORK, false);
    fetchedColumns =
        fetching ? ColumnProjectionUtils.getReadColumnIDs(conf) : Collections.emptyList();
    try {
      if (fetching && conf instanceof JobConf) {
        given.leaveIn(conf);
      }
      table = new TableLayout(given, conf);
      if (given.ofFiles(TableSettings.INPUT_FORMAT).equals(TextInputFormat.class.getName())) {
        Refusals.checkReadableAsText(table.layout());
      }
      inspector = Column.inspectorOf(table.columns());
    } catch (IOException e) {
      throw new SerDeException(e);
    } catch (WidthwiseException e) {
      if (!given.exists()) {
        throw new SerDeException(e.getMessage());
      }
      // ALTER TABLE would swallow the message, and could not change columns and layout in turn.
      table = null;
      mistake = String.valueOf(e.getMessage());
      inspector = Column.inspectorOf(Column.stored(given));
    }
  }

  private TableLayout table() {
    if (table == null) {
      throw new WidthwiseException(mistake);
    }
    return table;
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return inspector;
  }

  @Override
  public Object deserialize(Writable record) {
    if (row == null) {
      row = new LazyRow(table(), fetchedColumns);
    }
    if (record instanceof CurrentRecord) {
      return row.of(((CurrentRecord) record).file().rowFor(table()));
    }
    if (textLines == null) {
      textLines = new TextFileLines(table().layout(), settings.ofTable(TableSettings.NAME));
    }
    return row.of(textLines.decode((BinaryComparable) record));
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Text.class;
  }

  @Override
  public Writable serialize(Object fields, ObjectInspector fieldsInspector) {
    if (serializer == null || !serializer.takes(fieldsInspector)) {
      String format = settings.ofTable(TableSettings.OUTPUT_FORMAT);
      if (!format.equals(FixedWidthOutputFormat.class.getName())) {
        Refusals.checkWritableAsText(table().layout());
      }
      serializer = new RowSerializer(table(), (StructObjectInspector) fieldsInspector);
    }
    return serializer.serialize(fields);
  }

  /** Otherwise ALTER TABLE replaces the types of declared columns by a placeholder. */
  @Override
  public boolean shouldStoreFieldsInMetastore(Map<String, String> tableProperties) {
    return true;
  }

  /** Abstract before Hive 4. */
  @Override
  public @Nullable SerDeStats getSerDeStats() {
    return null;
  }
}
