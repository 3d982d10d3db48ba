package io.widthwise.itests.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Host;
import io.widthwise.harness.Result;
import io.widthwise.harness.Scratch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists at their limits, in a Hive with 512 MB of heap. */
class LargeHiveGroupsIT {
  @AutoClose private static final EngineProcess ENGINE = Host.hive().start();
  @AutoClose private static final Hive HIVE = ENGINE.hive();

  @BeforeAll
  static void tellHiveItsHeap() {
    HIVE.run("SET hive.tez.container.size=512; SET tez.am.task.max.failed.attempts=1");
  }

  /** The numbers from 0 to just below this many thousand, as {@code n}. */
  private static String numbers(int thousands) {
    return """
        (SELECT high * 1000 + low AS n
         FROM (SELECT posexplode(split(space(%d), ' ')) AS (high, a)) highs
         LATERAL VIEW posexplode(split(space(999), ' ')) lows AS low, b) numbers
        """
        .formatted(thousands - 1);
  }

  /** The list goes to a file, as Hive's own string functions would make several copies of it. */
  @Test
  void fiveMillionValuesInOneGroup() {
    try (Scratch scratch = new Scratch()) {
      HIVE.run(
          "INSERT OVERWRITE DIRECTORY '%s' SELECT list_agg(concat('v', n), ',') FROM %s"
              .formatted(scratch.path("out"), numbers(5000)));
      String sorted =
          IntStream.range(0, 5_000_000).mapToObj(n -> "v" + n).sorted().collect(joining(","));
      // Compared by hash, so that a failure does not print 44 MB.
      assertThat(Scratch.lines(scratch.path("out")))
          .extracting(String::length, String::hashCode)
          .containsExactly(tuple(sorted.length(), sorted.hashCode()));
    }
  }

  /** Without map-side aggregation, one buffer serves every group in turn. */
  @Test
  void aMillionTinyGroupsAfterAHugeOne() {
    try (Hive hive = ENGINE.hive()) {
      String lists =
          "SELECT list_agg(n, ',') AS list FROM %s GROUP BY greatest(n, 999999)"
              .formatted(numbers(2000));
      hive.run("SET hive.map.aggr=false; SET hive.tez.container.size=512");
      assertThat(hive.rows("SELECT count(*), max(length(list)) FROM (" + lists + ") l"))
          .containsExactly("1000001\t6888889");
    }
  }

  @Test
  void aLimitKeepsTenOfFiftyMillion() {
    assertThat(HIVE.rows("SELECT list_agg(n, ' ', n, 'desc limit=10') FROM " + numbers(50_000)))
        .containsExactly(
            IntStream.range(0, 10).mapToObj(i -> "" + (49_999_999 - i)).collect(joining(" ")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "distinct"})
  void aGroupPastTheLimitGetsOurError(String options) {
    String query = "SELECT list_agg(concat(n, space(200)), ',', '%s') FROM %s";
    assertThat(HIVE.error(query.formatted(options, numbers(3000))))
        .contains("Raise max.bytes")
        .doesNotContain("OutOfMemoryError");
  }

  /** The counter shows the flushes that made such a query slow, without a clock. */
  @Test
  void exactlyTenThousandGroupsAreNotFlushedOnEveryRow() {
    String lists = "SELECT list_agg(n, ',') AS list FROM " + numbers(1000) + " GROUP BY n % 10000";
    Result result = HIVE.run("SELECT count(list) FROM (" + lists + ") l");
    assertThat(result.rows()).containsExactly("10000");
    assertThat(result.counter("REDUCE_INPUT_RECORDS")).isBetween(10_000L, 150_000L);
  }
}
