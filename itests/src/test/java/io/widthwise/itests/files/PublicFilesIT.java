package io.widthwise.itests.files;

import static io.widthwise.itests.files.Scripts.create;
import static io.widthwise.itests.files.Scripts.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Pig;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that others wrote: NOAA's GHCN-Daily, moov-io/ach's test data and zengin4j's sample. */
class PublicFilesIT {
  @AutoClose final Hive hive = Engines.hive();
  @AutoClose final Scratch scratch = new Scratch();
  private final Pig pig = Engines.pig();

  @BeforeAll
  static void needTheCorpus() {
    assumeTrue(Project.corpus().isPresent(), "widthwise.corpus is not set");
  }

  @Test
  void weather() {
    String layout = "element 18-21, days int 22-26 repeat=31 step=8 null=-9999";
    Path file = corpus("ghcn-daily/USC00411885.dly");
    hive.run(create("t", layout, scratch.folderWith("in", file)));
    assertThat(hive.rows("SELECT count(*) FROM t")).containsExactly("159");
    assertThat(
            hive.rows(
                "SELECT count(v), count(if(element = 'TMAX', v, NULL)), sum(if(element = 'TMAX', v, 0))"
                    + " FROM t LATERAL VIEW explode(days) d AS v"))
        .containsExactly("2419\t727\t176283");
    String months = "t = " + load(file, layout) + ";";
    assertThat(pig.rows(months)).hasSize(159);
    assertThat(
            pig.rows(
                months
                    + """
                    d = FOREACH t GENERATE element, FLATTEN(days) AS v;
                    e = FOREACH d GENERATE v, (element == 'TMAX' ? v : null) AS high;
                    g = GROUP e ALL;
                    s = FOREACH g GENERATE COUNT(e.v), COUNT(e.high), SUM(e.high);
                    """))
        .containsExactly("2419\t727\t176283");
  }

  @ParameterizedTest
  @CsvSource({
    "20110805A.ach, '', 22 20 2.00;27 28 51010.00",
    "ppd-debit.ach, '', 27 1 1000000.00",
    "ppd-debit-fixedLength.ach, records=fixed record.length=94, 27 1 105.00",
    "nonascii.ach, charset=ISO-8859-1, 27 1 1000000.00",
    "nonascii-utf8.ach, '', 27 1 1000000.00"
  })
  void bank(String name, String options, String totals) {
    String layout =
        "match=1=6 "
            + options
            + ", code int 2-3, amount decimal(10,2) 30-39 scale=2, who 55-76, trace bigint 80-94";
    Path file = corpus("nacha/" + name);
    String[] rows = totals.replace(' ', '\t').split(";");
    hive.run(create("t", layout, scratch.folderWith("in", file)));
    assertThat(
            hive.rows(
                "SELECT code, count(trace), sum(amount) FROM t WHERE who IS NULL OR who > '' GROUP BY code"))
        .containsExactlyInAnyOrder(rows);
    String script =
        "t = %s; u = FILTER t BY who IS NULL OR who > ''; g = GROUP u BY code; s = FOREACH g GENERATE group, COUNT(u.trace), SUM(u.amount);";
    assertThat(pig.rows(script.formatted(load(file, layout)))).containsExactlyInAnyOrder(rows);
  }

  /** The file beside the sample lists each record, then its fields with place and value. */
  @Test
  void japaneseTransfers() throws IOException {
    Path file = corpus("zengin/sougou-furikomi.txt");
    Path folder = scratch.folderWith("in", file);
    String[] records =
        Files.readString(corpus("zengin/sougou-furikomi.expected.txt")).split("-- record ");
    assertThat(records).hasSize(6);
    for (int number = 1; number < records.length; number++) {
      List<String> fields = new ArrayList<>(List.of("start_at @offset"));
      List<String> values =
          new ArrayList<>(List.of(records[number].replaceFirst("(?s).*?@(\\d+).*", "$1")));
      Matcher field = Pattern.compile("(\\w+) +\\[\\d+\\+(\\d+)] (.*)").matcher(records[number]);
      while (field.find()) {
        fields.add(field.group(1) + " +" + field.group(2));
        values.add(field.group(3).replace("(empty)", "NULL"));
      }
      String layout = "charset=Shift_JIS match=1=" + values.get(1) + "," + String.join(",", fields);
      hive.run(create("t" + number, layout, folder));
      assertThat(hive.rows(Scripts.BATCHES + "SELECT * FROM t" + number))
          .contains(String.join("\t", values));
      assertThat(pig.rows("t = " + load(file, layout) + ";")).contains(String.join("\t", values));
    }
  }

  private static Path corpus(String file) {
    return Project.corpus().orElseThrow().resolve(file);
  }
}
