package io.widthwise.itests.files;

import static io.widthwise.itests.files.Scripts.load;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Pig;
import io.widthwise.harness.Result;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PigLoaderIT {
  private static final String LAYOUT = "id int 1, name 3-4, pay double 6-8, bad int 10";

  @AutoClose final Scratch scratch = new Scratch();
  private final Pig pig = Engines.pig();
  private final Path file = scratch.write("data", "1 aa 3.5 1\n2 bb   3 2\n3        x\n");

  @Test
  void everyTypeGetsTheNearestOfPig() {
    String script = "t = " + load(scratch.write("types", EveryType.FILE), EveryType.LAYOUT) + ";";
    assertThat(pig.schema(script).replace(" ", ""))
        .contains("tiny:int", "big:long", "pay:bigdecimal", "code:chararray", "born:datetime")
        .contains("raw:bytearray", "marks:{(marks:int)}");
    assertThat(pig.rows(script).get(0))
        .contains("1500-03-01T00:00:00.000Z\t1969-12-31T23:59:58.125Z\tab\t{(1),()}");
    Path fine = scratch.write("fine", "1980-12-17 10:00:00.000001");
    assertThat(pig.error("t = " + load(fine, "t timestamp 1-") + ";")).contains("milliseconds");
  }

  @Test
  void onlyTheFieldsInUseAreConverted() {
    String script = "t = " + load(file, LAYOUT) + ";";
    assertThat(pig.rows(script + "u = FOREACH t GENERATE name, id;"))
        .containsExactly("aa\t1", "bb\t2", "NULL\t3");
    assertThat(pig.error(script)).contains("field bad");
  }

  @Test
  void aPushedFilterSparesTheRecordsThatItDrops() {
    assertThat(pig.rows("t = " + load(file, LAYOUT) + "; u = FILTER t BY id < 2 OR 'bb' == name;"))
        .containsExactly("1\taa\t3.5\t1", "2\tbb\t3.0\t2");
  }

  @ParameterizedTest
  @CsvSource({
    "(int) pay == 3, 12",
    "(int) pay <= 3.0, 12",
    "pay > 3 AND name != 'bb', 1",
    "name IS NULL OR 2 <= id, 23",
    "NOT (id == 1) AND SIZE(name) == 2, 2"
  })
  void aPushedFilterNeverChangesTheAnswer(String condition, String ids) {
    String script = "t = %s; u = FILTER t BY %s; v = FOREACH u GENERATE id;";
    assertThat(String.join("", pig.rows(script.formatted(load(file, LAYOUT), condition))))
        .isEqualTo(ids);
  }

  @Test
  void whatIsPushedForOneUseOfALoadIsNotKeptForAnother() {
    String script =
        "t = %s AS (name, id); u = FILTER t BY name == 1; DUMP u; v = FOREACH t GENERATE id; DUMP v; DUMP t;"
            .formatted(load(file, "id int 1, name 3-4"));
    assertThat(pig.execute(script).output().lines().filter(line -> line.startsWith("(")))
        .containsExactly("(1,aa)", "(aa)", "(bb)", "()", "(1,aa)", "(2,bb)", "(3,)");
  }

  @Test
  void twoLoadsKeepTheirLayoutsFromTextOrFile() {
    Path layout = scratch.write("pay.layout", "# pay\npay double 6-8\nid int 1\n");
    String script = "a = %s; b = %s; j = JOIN a BY $0, b BY id; k = FOREACH j GENERATE $1, pay;";
    assertThat(
            pig.rows(
                script.formatted(
                    load(file, "1, 3-4") + " AS (id:int, name)", load(file, "@" + layout))))
        .containsExactlyInAnyOrder("aa\t3.5", "bb\t3.0", "NULL\tNULL");
    assertThat(pig.error("t = " + load(file, "id itn 1") + ";")).contains("Did you mean \"int\"");
  }

  @Test
  void splitsAndCombinedFilesGiveEachRowOnceAndCountTheBad() {
    byte[] bytes = ("HEAD\n" + "1\r\n".repeat(20_000) + "x\n").getBytes(UTF_8);
    Path folder = scratch.write("in/plain", bytes).getParent();
    scratch.write("in/a.gz", Compressed.gzip(bytes));
    scratch.write("in/b.bz2", Compressed.bzip2(bytes));
    scratch.write("in/empty", "");
    Result result =
        pig.run(
            "SET mapreduce.input.fileinputformat.split.maxsize 7001; t = "
                + load(folder, "header.lines=1 on.error=skip, n int 1")
                + "; g = GROUP t ALL; s = FOREACH g GENERATE SUM(t.n);");
    assertThat(result.rows()).containsExactly("60000");
    assertThat(result.counter("BAD_RECORDS_SKIPPED")).isEqualTo(3);
  }
}
