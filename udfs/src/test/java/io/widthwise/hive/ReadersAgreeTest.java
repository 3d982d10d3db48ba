package io.widthwise.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.rows.RandomSpool;
import io.widthwise.rows.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Drives the input format with a plan of Hive's own making, which a query cannot split at will. */
class ReadersAgreeTest {
  private final JobConf job = new JobConf();
  private final MapWork plan = new MapWork();
  private final FixedWidthSerDe serde = new FixedWidthSerDe();
  private StructObjectInspector inspector;
  private Path file;

  @Property(tries = 6, seed = "11")
  void rowsAndBatchesAreTheSameAtEverySplitOffset(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    Sample sample = random.nextInt(3) == 0 ? RandomSpool.of(random, 4) : Sample.of(random, 2);
    java.nio.file.Path local =
        Files.write(Files.createTempFile("widthwise", ".txt"), sample.file());
    try {
      plan(sample.layout(), new Path(local.toUri()));
      int length = sample.file().length;
      plan.setVectorMode(false);
      List<String> whole = read(0, length);
      assertThat(whole).hasSameSizeAs(sample.rows());
      for (int offset = 0; offset <= length; offset++) {
        for (boolean batches : new boolean[] {false, true}) {
          plan.setVectorMode(batches);
          List<String> rows = read(0, offset);
          rows.addAll(read(offset, length));
          assertThat(rows).as("%s split at %d", sample.layout(), offset).isEqualTo(whole);
        }
      }
    } finally {
      Files.delete(local);
      Utilities.clearWorkMap(job);
    }
  }

  private void plan(String layout, Path path) throws SerDeException, HiveException {
    file = path;
    Properties table = new Properties();
    table.setProperty("layout", layout);
    serde.initialize(null, table, null);
    inspector = (StructObjectInspector) serde.getObjectInspector();
    VectorizedRowBatchCtx batches = new VectorizedRowBatchCtx();
    batches.init(inspector, new String[0]);
    plan.setVectorizedRowBatchCtx(batches);
    TableDesc description =
        new TableDesc(FixedWidthInputFormat.class, FixedWidthOutputFormat.class, table);
    plan.addPathToPartitionInfo(path, new PartitionDesc(description, null));
    job.set("hive.exec.plan", path + ".plan");
    job.setBoolean(Utilities.HAS_MAP_WORK, true);
    Utilities.setMapWork(job, plan);
  }

  private List<String> read(int from, int to) throws IOException, HiveException {
    FileSplit split = new FileSplit(file, from, to - from, new String[0]);
    List<String> rows = new ArrayList<>();
    try (RecordReader<RecordIdentifier, Writable> reader =
        new FixedWidthInputFormat().getRecordReader(split, job, Reporter.NULL)) {
      Writable value = reader.createValue();
      assertThat(value instanceof VectorizedRowBatch).isEqualTo(plan.getVectorMode());
      while (reader.next(reader.createKey(), value)) {
        if (value instanceof VectorizedRowBatch batch) {
          addRows(batch, rows);
        } else {
          rows.add(SerDeUtils.getJSONString(serde.deserialize(value), inspector));
        }
      }
    }
    return rows;
  }

  private void addRows(VectorizedRowBatch batch, List<String> rows) throws HiveException {
    VectorExtractRow extractor = new VectorExtractRow();
    extractor.init(plan.getVectorizedRowBatchCtx().getRowColumnTypeInfos());
    Object[] row = new Object[batch.numCols];
    for (int index = 0; index < batch.size; index++) {
      extractor.extractRow(batch, index, row);
      rows.add(SerDeUtils.getJSONString(row, inspector));
    }
  }
}
