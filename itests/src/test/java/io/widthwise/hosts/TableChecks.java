package io.widthwise.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Scratch;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Reading and writing tables. Dates and times are cast to strings, which every host prints alike.
 */
interface TableChecks extends SqlHost {
  /** What a plan says when our own reader fills the batches. */
  String BATCHES = "ConditionsMet: hive.vectorized.use.vectorized.input.format";

  String EVERY_TYPE =
      """
      SELECT id, flag, tiny, small, big, single, twice, price, vast,
             word, short, code, CAST(day AS string), CAST(moment AS string), hex(raw) FROM\s""";

  List<String> EVERY_VALUE =
      List.of(
          "1\ttrue\t127\t32767\t9223372036854775807\t1.5\t-0.25\t99999.99\t123456789012345678901.125"
              + "\t月亮 up\tabc\txy\t1980-12-17\t2021-07-01 23:59:59.125\t4142",
          "2\tfalse\t-128\t-32768\t-9223372036854775808\t-2.25\t1024.5\t-0.01\t-1.001"
              + "\tplain\té\tzz\t1969-12-31\t1969-12-31 16:00:00\t4344",
          "3" + "\tNULL".repeat(14));

  @Test
  default void readsEveryTypeWithAndWithoutAJob() {
    assertThat(hive().rows(EVERY_TYPE + "types")).isEqualTo(EVERY_VALUE);
    assertThat(hive().rows(EVERY_TYPE + "types ORDER BY id")).isEqualTo(EVERY_VALUE);
  }

  @Test
  default void readsInBatchesWhereTheHostHasThem() {
    String explain = vectorizes() ? "EXPLAIN VECTORIZATION " : "EXPLAIN ";
    String plan = hive().rows(explain + "SELECT id, max(day) FROM types GROUP BY id").toString();
    assertThat(plan.contains(BATCHES)).as(plan).isEqualTo(vectorizes());
  }

  @Test
  default void writesEveryType() {
    Path folder = create("copied", Samples.TYPES_LAYOUT);
    hive().run("INSERT INTO copied SELECT * FROM types");
    assertThat(Scratch.lines(folder).stream().map(String::stripTrailing))
        .containsExactlyInAnyOrderElementsOf(Samples.TYPES.lines().toList());
  }

  @Test
  default void findsTheFirstAndLastDateAndTime() {
    create(
        "days",
        "kind 1, day date 3-12, moment timestamp 14-32",
        """
        a 2020-02-29 2021-11-07 01:30:00
        a 0001-01-01 1899-12-31 23:59:59
        a 9999-12-31 9999-12-31 23:59:59
        a 1970-01-01 1970-01-01 00:00:00
        b 1582-10-15 2021-03-14 03:00:00
        b 1582-10-04 2021-03-14 01:59:59
        """);
    String query =
        """
        SELECT kind, CAST(min(day) AS string), CAST(max(day) AS string),
               CAST(min(moment) AS string), CAST(max(moment) AS string)
        FROM days GROUP BY kind
        """;
    assertThat(hive().rows(query))
        .containsExactlyInAnyOrder(
            "a\t0001-01-01\t9999-12-31\t1899-12-31 23:59:59\t9999-12-31 23:59:59",
            "b\t1582-10-04\t1582-10-15\t2021-03-14 01:59:59\t2021-03-14 03:00:00");
  }

  @Test
  default void keepsOrRefusesATimeThatSummerTimeSkipped() {
    create("skipped", "moment timestamp 1-19", "2021-03-14 02:30:00\n");
    String query = "SELECT CAST(max(moment) AS string) FROM skipped";
    if (countsAsJavaSql()) {
      assertThat(hive().error(query)).contains("2021-03-14", "America/Los_Angeles");
    } else {
      assertThat(hive().rows(query)).containsExactly("2021-03-14 02:30:00");
    }
  }

  @Test
  default void keepsOrRefusesADayThatTheCalendarReformSkipped() {
    create("reform", "day date 1-10", "1582-10-10\n");
    String query = "SELECT CAST(max(day) AS string) FROM reform";
    if (countsAsJavaSql()) {
      assertThat(hive().error(query)).contains("1582-10-10");
    } else {
      assertThat(hive().rows(query)).containsExactly("1582-10-10");
    }
  }

  @Test
  default void readsPartitionsWithDifferentLayoutsAndWritesANewOne() {
    scratch().write("old/data", "1 ADA\n");
    scratch().write("new/data", "BOB   2\n");
    hive()
        .run(
            """
            CREATE EXTERNAL TABLE staff (id int, name string) PARTITIONED BY (era string) %s LOCATION '%s';
            ALTER TABLE staff ADD PARTITION (era='old') LOCATION '%s';
            ALTER TABLE staff SET SERDEPROPERTIES ('layout'='name 1-5, id 7');
            ALTER TABLE staff ADD PARTITION (era='new') LOCATION '%s';
            INSERT INTO staff PARTITION (era='next') SELECT id, word FROM types WHERE id = 2
            """
                .formatted(
                    stored("id 1, name 3-7"),
                    scratch().path("staff"),
                    scratch().path("old"),
                    scratch().path("new")));
    List<String> rows = List.of("2\tBOB\tnew", "2\tplain\tnext", "1\tADA\told");
    assertThat(hive().rows("SELECT * FROM staff")).containsExactlyInAnyOrderElementsOf(rows);
    assertThat(hive().rows("SELECT * FROM staff ORDER BY era")).isEqualTo(rows);
    assertThat(Scratch.lines(scratch().path("staff"))).containsExactly("plain 2");
  }

  @Test
  default void joinsTablesOfDifferentFramingsAndCharsets() {
    scratch().write("names/data", "TITLE\n1 张三\n2 Bo\nEND\n".getBytes(Charset.forName("GBK")));
    create("names", "charset=GBK header.lines=1 footer.lines=1, id int 1, name 3-6");
    scratch().write("sums/data", HexFormat.of().parseHex("f1123c000a" + "f2045dffff"));
    create(
        "sums",
        """
        charset=IBM037 records=fixed record.length=5
        id int 1, packed int 2-3 storage=packed, plain int 4-5 storage=binary
        """);
    assertThat(hive().rows("SELECT name, packed, plain FROM names JOIN sums ON names.id = sums.id"))
        .containsExactlyInAnyOrder("张三\t123\t10", "Bo\t-45\t-1");
  }

  @Test
  default void readsAndWritesARepeatingGroupInFixedRecords() {
    String layout = "records=fixed record.length=7, id int 1, readings int 2-3 repeat=3";
    create("groups_in", layout, "1 1 2 32101112");
    Path folder = create("groups_out", layout);
    hive().run("INSERT INTO groups_out SELECT * FROM groups_in");
    assertThat(Scratch.lines(folder)).containsExactly("1 1 2 32101112");
    assertThat(hive().rows("SELECT count(*), sum(readings[2]) FROM groups_out"))
        .containsExactly("2\t15");
  }

  @Test
  default void readsAPlainTextTable() {
    String create =
        """
        CREATE EXTERNAL TABLE plain (id int, name string)
        ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe' WITH SERDEPROPERTIES ('layout'='1, 3-')
        STORED AS TEXTFILE LOCATION '%s'
        """;
    hive().run(create.formatted(scratch().write("plain/data", "2 月\n1 sun\n").getParent()));
    assertThat(hive().rows("SELECT * FROM plain ORDER BY id")).containsExactly("1\tsun", "2\t月");
  }

  @Test
  default void failsOnABadRecordOrSkipsIt() {
    create("strict", "pay int 1-4", " 800\n8o 0\n");
    create("lenient", "on.error=skip, pay int 1-4", " 800\n8o 0\n");
    assertThat(hive().error("SELECT sum(pay) FROM strict")).contains("strict/data", "pay", "8o 0");
    assertThat(hive().rows("SELECT count(*), sum(pay) FROM lenient")).containsExactly("1\t800");
  }

  @Test
  default void refusesToWriteAValueThatIsTooWide() {
    Path folder = create("narrow", "amount int 1-2");
    assertThat(hive().error("INSERT INTO narrow SELECT amount FROM sales"))
        .contains("amount", "100");
    assertThat(Scratch.lines(folder)).isEmpty();
  }
}
