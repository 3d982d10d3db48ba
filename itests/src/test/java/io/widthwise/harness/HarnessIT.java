package io.widthwise.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The other tests are only as good as the rows, counters and messages that the harness brings. */
class HarnessIT {
  @AutoClose private final Scratch scratch = new Scratch();
  private final Path data = scratch.write("data/rows", "1\t月\n2\t\\N\n").getParent();

  @ParameterizedTest
  @CsvSource({"tez, RECORDS_IN_Map_1", "mr, RECORDS_IN"})
  void bringsRowsCountersAndTaskFailuresFromHive(String engine, String counter) {
    try (Hive hive = engine.equals("mr") ? Engines.hive().onMapReduce() : Engines.hive()) {
      Result result =
          hive.run(
              """
              CREATE EXTERNAL TABLE t (n int, s string) -- a comment; not a statement
              ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '%s';
              SELECT n, s, ';' AS mark FROM t ORDER BY n
              """
                  .formatted(data));
      assertThat(result.rows()).containsExactly("1\t月\t;", "2\tNULL\t;");
      assertThat(result.columns()).containsExactly("n int", "s string", "mark string");
      assertThat(result.counter(counter)).isEqualTo(2);
      assertThat(hive.error("SELECT assert_true(n < 2), s FROM t ORDER BY s"))
          .contains("ASSERT_TRUE");
    }
  }

  @Test
  void runsBeeline() {
    try (Hive hive = Engines.hive()) {
      assertThat(hive.beeline("-e", "SELECT concat('月', 6 * 7)").output()).contains("月42");
      assertThat(EngineFailure.of(() -> hive.beeline("-e", "SELECT * FROM absent")))
          .contains("Table not found");
    }
  }

  @Test
  void bringsRowsCountersAndTaskFailuresFromPig() {
    Pig pig = Engines.pig();
    String load = "t = LOAD '%s' AS (n:int, s:chararray);".formatted(data);
    Result result = pig.run(load + "u = DISTINCT t;");
    assertThat(result.rows()).containsExactly("1\t月", "2\t\\N");
    assertThat(result.counter("MAP_INPUT_RECORDS")).isEqualTo(2);
    assertThat(pig.schema(load)).isEqualTo("{n: int,s: chararray}");
    assertThat(pig.error(load + "ASSERT t BY n < 2, 'too large'; u = DISTINCT t;"))
        .contains("Assertion violated: too large");
  }

  @TestFactory
  Stream<DynamicTest> runsThePageOnTesting() {
    return new DocPage("itests/README.md").examples();
  }
}
