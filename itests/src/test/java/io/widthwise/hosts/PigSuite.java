package io.widthwise.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import io.widthwise.harness.Pig;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every version of Pig must do, with no Hive present and the jar off its classpath. */
@Tag("hosts")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PigSuite {
  private final Scratch scratch = new Scratch();
  private final String types = load("types", Samples.TYPES_LAYOUT, Samples.TYPES);
  private final String sales = load("sales", Samples.SALES_LAYOUT, Samples.SALES);
  private EngineProcess engine;
  private Pig pig;

  abstract Host host();

  @BeforeAll
  void start() {
    engine = host().option(Samples.ZONE).withoutJar().forShortWork().start();
    pig = engine.pig();
  }

  @AfterAll
  void stop() {
    if (engine != null) {
      engine.close();
    }
    scratch.close();
  }

  @Test
  void loadsEveryType() {
    assertThat(pig.rows(types))
        .containsExactly(
            "1\ttrue\t127\t32767\t9223372036854775807\t1.5\t-0.25\t99999.99\t123456789012345678901.125"
                + "\t月亮 up\tabc\txy\t1980-12-17T00:00:00.000Z\t2021-07-01T23:59:59.125Z\tAB",
            "2\tfalse\t-128\t-32768\t-9223372036854775808\t-2.25\t1024.5\t-0.01\t-1.001"
                + "\tplain\té\tzz\t1969-12-31T00:00:00.000Z\t1969-12-31T16:00:00.000Z\tCD",
            "3" + "\tNULL".repeat(14));
  }

  @Test
  void storesEveryTypeAfterAShuffle() {
    Path folder = scratch.path("copied");
    String store =
        "STORE (DISTINCT types) INTO '%s' USING io.widthwise.pig.FixedWidthStorer('%s');"
            .formatted(folder, Samples.TYPES_LAYOUT);
    pig.execute(types + store);
    assertThat(Scratch.lines(folder).stream().map(String::stripTrailing))
        .containsExactlyElementsOf(Samples.TYPES.lines().toList());
  }

  @Test
  void findsTheFirstAndLastDateOfTheRowsThatPassAFilter() {
    String script =
        """
        few = FILTER sales BY amount < 100;
        ends = FOREACH (GROUP few ALL) GENERATE MIN(few.day), MAX(few.day);
        """;
    assertThat(pig.rows(sales + script))
        .containsExactly("1500-02-01T00:00:00.000Z\t2024-06-01T00:00:00.000Z");
  }

  @Test
  void failsOnABadRecord() {
    assertThat(pig.error(load("strict", "pay int 1-4", " 800\n8o 0\n")))
        .contains("strict/data", "pay", "8o 0");
  }

  @Test
  void listsAndPivots() {
    String script =
        """
        DEFINE Amounts io.widthwise.pig.ListAgg(',');
        DEFINE Latest io.widthwise.pig.ListAgg('/', 'desc limit=2');
        DEFINE Totals io.widthwise.pig.Pivot('Q1,Q2', 'sum');
        DEFINE Counts io.widthwise.pig.PivotMap('count');
        wide = FOREACH (GROUP sales BY shop) GENERATE group, Amounts(sales.amount) AS amounts,
          Latest(sales.(quarter, day)), FLATTEN(Totals(sales.(quarter, amount))),
          Counts(sales.(quarter, amount))#'Q2';
        """;
    assertThat(pig.rows(sales + script))
        .containsExactlyInAnyOrder("north\t9,10,100\tQ2/Q2\t10\t109\t2", "南\t7\tQ1\t7\tNULL\tNULL");
  }

  @Test
  void splitsZipsAndUnpivots() {
    String script =
        """
        DEFINE Pieces io.widthwise.pig.SplitRows('|', 'index skip.empty');
        DEFINE Pairs io.widthwise.pig.ZipRows('|');
        tall = FOREACH (FILTER sales BY amount == 7) GENERATE
          Pieces(tags), Pairs(tags, counts), io.widthwise.pig.UnpivotRows(shop, quarter);
        """;
    assertThat(pig.rows(sales + script))
        .containsExactly("{(1,月),(3,d)}\t{(1,月,4),(2,,5),(3,d,6)}\t{(shop,南),(quarter,Q1)}");
  }

  @ParameterizedTest
  @EnumSource
  void runsTheJob(Job job) {
    Path output = scratch.path(job + "-output");
    pig.execute(job.script("pig"), job.parameters(file -> file, output));
    job.check(Scratch.lines(output));
  }

  private String load(String alias, String layout, String text) {
    return "%s = LOAD '%s' USING io.widthwise.pig.FixedWidthLoader('%s');\n"
        .formatted(alias, scratch.write(alias + "/data", text), layout);
  }
}
