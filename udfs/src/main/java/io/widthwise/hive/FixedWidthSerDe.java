package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import java.util.Collections;
import java.util.List;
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
  private TableLayout table;
  private ObjectInspector inspector;
  private LazyRow row;
  private @Nullable TextFileLines textLines;
  private @Nullable RowSerializer serializer;

  /** Hive calls one of the {@code initialize} methods next. */
  @SuppressWarnings("NullAway.Init")
  public FixedWidthSerDe() {}

  /** The form that Spark calls. Neither form may call its super, which some hosts lack. */
  public void initialize(@Nullable Configuration conf, Properties properties)
      throws SerDeException {
    start(conf, TableSettings.ofOverlay(properties));
  }

  @Override
  public void initialize(
      @Nullable Configuration conf, Properties ofTable, @Nullable Properties ofPartition)
      throws SerDeException {
    start(conf, new TableSettings(ofTable, ofPartition));
  }

  private void start(@Nullable Configuration conf, TableSettings given) throws SerDeException {
    settings = given;
    try {
      Refusals.checkNoSkipping(given);
      table = new TableLayout(given, conf == null ? new Configuration() : conf);
      if (given.ofFiles(TableSettings.INPUT_FORMAT).equals(TextInputFormat.class.getName())) {
        Refusals.checkReadableAsText(table.layout());
      }
    } catch (WidthwiseException e) {
      throw new SerDeException(e.getMessage());
    }
    inspector = Column.inspectorOf(table.columns());
    row = new LazyRow(table, fetchedColumns(conf));
    textLines = null;
    serializer = null;
    if (conf instanceof JobConf) {
      given.leaveIn(conf);
    }
  }

  /** A fetch task shows an error's message only if deserializing throws it, so it cannot wait. */
  private static List<Integer> fetchedColumns(@Nullable Configuration conf) {
    return conf == null || conf.getBoolean(Utilities.HAS_MAP_WORK, false)
        ? Collections.emptyList()
        : ColumnProjectionUtils.getReadColumnIDs(conf);
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return inspector;
  }

  @Override
  public Object deserialize(Writable record) {
    if (record instanceof CurrentRecord) {
      return row.of(((CurrentRecord) record).file().rowFor(table));
    }
    if (textLines == null) {
      textLines = new TextFileLines(table.layout(), settings.ofTable(TableSettings.NAME));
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
      if (!FixedWidthOutputFormat.class
          .getName()
          .equals(settings.ofTable(TableSettings.OUTPUT_FORMAT))) {
        Refusals.checkWritableAsText(table.layout());
      }
      serializer = new RowSerializer(table, (StructObjectInspector) fieldsInspector);
    }
    return serializer.serialize(fields);
  }

  /** Abstract before Hive 4. */
  @Override
  public @Nullable SerDeStats getSerDeStats() {
    return null;
  }
}
