package io.widthwise.floor;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/** Reads every record as the same row, and writes every row as an empty line. */
public final class IdleSerDe extends AbstractSerDe {
  private final List<ObjectInspector> inspectors = new ArrayList<>();
  private final List<Object> row = new ArrayList<>();
  private final Text empty = new Text();

  @Override
  public void initialize(Configuration conf, Properties table, Properties partition)
      throws SerDeException {
    super.initialize(conf, table, partition);
    ObjectInspector text = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    for (TypeInfo type : getColumnTypes()) {
      ObjectInspector inspector =
          TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
      inspectors.add(inspector);
      row.add(ObjectInspectorConverters.getConverter(text, inspector).convert("1"));
    }
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(getColumnNames(), inspectors);
  }

  @Override
  public Object deserialize(Writable record) {
    return row;
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Text.class;
  }

  @Override
  public Writable serialize(Object value, ObjectInspector inspector) {
    return empty;
  }

  @Override
  public SerDeStats getSerDeStats() {
    return new SerDeStats();
  }
}
