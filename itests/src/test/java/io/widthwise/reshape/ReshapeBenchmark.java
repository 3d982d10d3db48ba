package io.widthwise.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.benchmark.data.Reshaping;
import io.widthwise.benchmark.data.Table;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.list.ListGroup;
import io.widthwise.reshape.list.ListOptions;
import io.widthwise.reshape.list.Lists;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.rows.Splitter;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The list buffer and the splitter with no engine around them. An operation is one input row. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(ReshapeBenchmark.ROWS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class ReshapeBenchmark {
  static final int ROWS = 200_000;
  private static final int GROUPS = 499;

  private final byte[][] phrases = column(Reshaping.phrases(ROWS, GROUPS));
  private final byte[][] texts = column(Reshaping.lists(ROWS));
  private final int[] scores = new SplittableRandom(1).ints(ROWS, 0, 1_000_000).toArray();

  private static byte[][] column(Table table) {
    return table.generator().get().map(row -> row.get(1).getBytes(UTF_8)).toArray(byte[][]::new);
  }

  @Benchmark
  public void listByValue(Blackhole results) {
    list(0, "", results);
  }

  @Benchmark
  public void listByKey(Blackhole results) {
    list(1, "", results);
  }

  @Benchmark
  public void listTopTen(Blackhole results) {
    list(1, "desc limit=10", results);
  }

  @Benchmark
  public void split(Blackhole results) {
    Splitter splitter = new Splitter(",", "");
    for (byte[] text : texts) {
      splitter.open(text, text.length);
      for (Slice piece = splitter.next(); piece != null; piece = splitter.next()) {
        results.consume(piece.length());
      }
    }
  }

  private void list(int keys, String options, Blackhole results) {
    Lists lists = Lists.ofText(",", ListOptions.forText(options));
    ListGroup[] groups = Stream.generate(lists::newGroup).limit(GROUPS).toArray(ListGroup[]::new);
    for (int row = 0; row < ROWS; row++) {
      Packer out = lists.begin(keys);
      if (keys > 0) {
        out.putLong(Kind.INT, scores[row]);
        lists.endKey();
      }
      out.putBytes(Kind.STRING, phrases[row], 0, phrases[row].length);
      lists.addTo(groups[row % GROUPS]);
    }
    for (ListGroup group : groups) {
      results.consume(group.text());
    }
  }
}
