package io.widthwise.rows;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import io.widthwise.records.RecordFrame;
import io.widthwise.records.RecordSink;
import io.widthwise.values.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time and the garbage for a row of one field: finding its record and converting it. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(ConverterBenchmark.ROWS)
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class ConverterBenchmark {
  static final int ROWS = 500_000;

  private static final String MAINFRAME = "records=fixed charset=IBM037 record.length=12, v ";
  private static final Map<String, String> LAYOUTS =
      Map.ofEntries(
          Map.entry("int", "v int 1-12"),
          Map.entry("decimal", "v decimal(9,2) 1-12"),
          Map.entry("double", "v double 1-12"),
          Map.entry("string", "v 1-12"),
          Map.entry("chinese", "unit=columns, v 1-12"),
          Map.entry("gbk", "charset=GBK, v 1-12"),
          Map.entry("date", "v date 1-12"),
          Map.entry("date-format", "v date 1-12 format=dd/MM/yyyy"),
          Map.entry("timestamp", "v timestamp 1-19"),
          Map.entry("ebcdic", MAINFRAME + "1-12"),
          Map.entry("zoned", MAINFRAME + "decimal(9,2) 1-9 scale=2 storage=zoned"),
          Map.entry("packed", MAINFRAME + "decimal(9,2) 1-5 scale=2 storage=packed"),
          Map.entry("binary", MAINFRAME + "int 1-4 storage=binary"));

  @Param({
    "int",
    "decimal",
    "double",
    "string",
    "chinese",
    "gbk",
    "date",
    "date-format",
    "timestamp",
    "ebcdic",
    "zoned",
    "packed",
    "binary"
  })
  public String field;

  private final long[] numbers = new long[ROWS];
  private final byte[][] names = new byte[1024][];
  private Layout layout;
  private byte[] file;

  @Setup
  public void makeFile() throws IOException {
    layout = Layout.parse(LAYOUTS.get(field));
    Random random = new Random(1);
    boolean days = field.startsWith("date");
    Arrays.setAll(numbers, row -> random.nextInt(days ? 20_000 : 1 << random.nextInt(1, 24)));
    String letters = field.equals("chinese") || field.equals("gbk") ? "欧阳小明张三" : "MARTINKINGS";
    for (int index = 0; index < names.length; index++) {
      Value name = new Value();
      name.setString(letters.substring(random.nextInt(letters.length() - 1)));
      names[index] = name.copyOfBytes();
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writeTo(out);
    file = out.toByteArray();
  }

  @Benchmark
  public long read() throws IOException {
    long sum = 0;
    try (RowReader reader =
        new RowReader(
            layout, "", new ByteArrayInputStream(file), OnError.FAIL, ReadListener.NONE)) {
      while (reader.next()) {
        Value value = reader.row().value(0);
        sum += value.number() + value.length();
      }
    }
    return sum;
  }

  @Benchmark
  public void write() throws IOException {
    writeTo(OutputStream.nullOutputStream());
  }

  private void writeTo(OutputStream out) throws IOException {
    RowEncoder encoder = new RowEncoder(layout);
    RecordFrame frame = new RecordFrame(layout.options());
    Field only = layout.fields().get(0);
    try (RecordSink sink = new RecordSink(out)) {
      for (long number : numbers) {
        if (only.kind().isString()) {
          byte[] name = names[(int) number % names.length];
          encoder.value(0).setBytes(name, 0, name.length);
        } else if (only.kind().isFloating()) {
          encoder.value(0).setReal(number / 100.0);
        } else {
          encoder.value(0).setNumber(number);
        }
        ByteBuilder record = encoder.encode();
        sink.write(frame, record.array(), record.length());
      }
    }
  }
}
