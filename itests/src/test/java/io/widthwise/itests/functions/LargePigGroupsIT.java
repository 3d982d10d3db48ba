package io.widthwise.itests.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import io.widthwise.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists at their limits. Each has a new Pig with 512 MB, as a failed task keeps some of that. */
class LargePigGroupsIT {
  @AutoClose private final EngineProcess engine = Host.pig().start();
  @AutoClose private final Scratch scratch = new Scratch();

  /** A script that gives the length of one list of all these values. */
  private String script(String options, Stream<String> values) throws IOException {
    Path file = scratch.path("values");
    Files.write(file, (Iterable<String>) values::iterator);
    return """
        DEFINE F io.widthwise.pig.ListAgg(',', '%s');
        t = LOAD '%s' AS (value:chararray);
        result = FOREACH (GROUP t ALL) GENERATE SIZE(F(t.value));
        """
        .formatted(options, file);
  }

  /** Distinct values of random digits, which compress poorly, that fill 200 MB. */
  private static Stream<String> tooMany(int length) {
    String digits = new Random(1).ints(4_000_000, 0, 10).mapToObj(n -> "" + n).collect(joining());
    Random random = new Random(2);
    return IntStream.range(0, 200_000_000 / length)
        .mapToObj(
            n -> {
              int start = random.nextInt(digits.length() - length);
              return digits.substring(start, start + length) + n;
            });
  }

  @Test
  void fiveMillionValuesInOneGroup() throws IOException {
    Stream<String> values = IntStream.range(0, 5_000_000).mapToObj(n -> "v" + n);
    assertThat(engine.pig().rows(script("", values))).containsExactly("43888889");
  }

  @ParameterizedTest
  @CsvSource({"'', 200, false", "'', 300000, false", "distinct, 200, false", "'', 200, true"})
  void aGroupPastTheLimitGetsOurError(String options, int length, boolean noCombiner)
      throws IOException {
    String setting = "SET pig.exec.nocombiner " + noCombiner + ";\n";
    assertThat(engine.pig().error(setting + script(options, tooMany(length))))
        .contains("Raise max.bytes")
        .doesNotContain("OutOfMemoryError");
  }

  @Test
  void aLimitKeepsTwoOfTooMany() throws IOException {
    Stream<String> values = IntStream.range(0, 1000).mapToObj(n -> n + " ".repeat(300_000));
    assertThat(engine.pig().rows(script("limit=2", values))).containsExactly("600003");
  }
}
