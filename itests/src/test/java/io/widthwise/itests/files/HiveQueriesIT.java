package io.widthwise.itests.files;

import static io.widthwise.itests.files.Scripts.BATCHES;
import static io.widthwise.itests.files.Scripts.FETCH;
import static io.widthwise.itests.files.Scripts.ROWS;
import static io.widthwise.itests.files.Scripts.create;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Result;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries as people write them, on Tez and on MapReduce. */
class HiveQueriesIT {
  @AutoClose final Hive hive = Engines.hive();
  @AutoClose final Scratch scratch = new Scratch();

  @Test
  void everyTypeIsTheSameOnEveryPathAndInOrc() {
    hive.run(create("t", EveryType.LAYOUT, scratch.write("in/data", EveryType.FILE).getParent()));
    List<String> rows =
        List.of(
            "true\t-128\t-32768\t-2147483648\t-9223372036854775808\t1.5\t-0.25\t-800.50"
                + "\t-1234567890123456789012345678.0123456789\t张三\tab\tc  \t1500-03-01"
                + "\t1969-12-31 23:59:58.125\tab\t[1,null]\t[1.5,-2]",
            "false" + "\tNULL".repeat(14) + "\t[null,null]\t[null,null]");
    for (String path : List.of(FETCH, ROWS, BATCHES)) {
      assertThat(hive.rows(path + "SELECT * FROM t")).as(path).isEqualTo(rows);
    }
    hive.run("CREATE EXTERNAL TABLE copy STORED AS ORC AS SELECT * FROM t");
    assertThat(hive.rows(FETCH + "SELECT * FROM copy")).isEqualTo(rows);
    assertThat(
            hive.rows(
                BATCHES
                    + "SELECT sum(pay), min(born), max(seen), max(marks[0]) FROM t WHERE code = 'c'"))
        .containsExactly("-800.50\t1500-03-01\t1969-12-31 23:59:58.125\t1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tez", "mr"})
  void twoTablesInOneQueryKeepTheirLayouts(String engine) {
    hive.run(create("a", "id int 1, x 2-3", scratch.write("a/data", "1aa\n2bb\n").getParent()));
    hive.run(
        create(
            "b",
            "header.lines=1, y 1-2, id int 3",
            scratch.write("b/data", "H\ncc1\n").getParent()));
    use(engine);
    assertThat(hive.rows("SELECT x, y FROM a JOIN b ON a.id = b.id")).containsExactly("aa\tcc");
    hive.run("SET hive.auto.convert.join=false");
    assertThat(hive.rows("SELECT x, y FROM a JOIN b ON a.id = b.id")).containsExactly("aa\tcc");
    assertThat(hive.rows("SELECT x FROM a UNION ALL SELECT y FROM b"))
        .containsExactlyInAnyOrder("aa", "bb", "cc");
    assertThat(hive.rows("SELECT l.x, r.id FROM a l JOIN a r ON l.id = r.id + 1"))
        .containsExactly("bb\t1");
  }

  @Test
  void twoTablesOnOneFolderWorkOnTezAndAreRefusedOnMapReduce() {
    Path folder = scratch.write("in/data", "H1\nD2\nD3\n").getParent();
    hive.run(create("heads", "match=1=H, n int 2", folder));
    hive.run(create("details", "match=1=D, n int 2", folder));
    String query = "SELECT n FROM heads UNION ALL SELECT n * 10 FROM details";
    assertThat(hive.rows(query)).containsExactlyInAnyOrder("1", "20", "30");
    assertThat(hive.onMapReduce().error(query)).contains("share a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tez", "mr"})
  void manyFilesLargeSmallEmptyAndCompressed(String engine) {
    StringBuilder large = new StringBuilder("HEAD\n");
    for (int number = 1; number <= 30_000; number++) {
      large.append("%6d 张三\r\n".formatted(number));
    }
    byte[] bytes = large.append("END\n").toString().getBytes(UTF_8);
    Path folder = scratch.write("in/large", bytes).getParent();
    scratch.write("in/large.gz", Compressed.gzip(bytes));
    scratch.write("in/large.bz2", Compressed.bzip2(bytes));
    scratch.write("in/empty", "");
    for (int file = 0; file < 40; file++) {
      scratch.write("in/small" + file, "HEAD\n     1 ADA\nEND");
    }
    hive.run(create("t", "header.lines=1 footer.lines=1, n int 1-6, name 8-", folder));
    use(engine);
    hive.run(
        "SET mapreduce.input.fileinputformat.split.maxsize=20000; SET tez.grouping.min-size=200000; SET mapred.map.tasks=20");
    for (String path : List.of(BATCHES, ROWS)) {
      assertThat(hive.rows(path + "SELECT count(*), sum(n), max(name) FROM t"))
          .containsExactly("90040\t" + (3 * 450_015_000L + 40) + "\t张三");
    }
    assertThat(hive.rows(BATCHES + "SELECT count(*) FROM t")).containsExactly("90040");
    assertThat(hive.rows(FETCH + "SELECT n FROM t WHERE n = 30000")).hasSize(3);
  }

  @Test
  void badRecordsAreCountedAndDoNotDependOnTheColumnsRead() {
    Path folder = scratch.write("in/data", "1 5\n2 x\n3 7\n").getParent();
    for (String policy : List.of("fail", "null", "skip")) {
      hive.run(create("on_" + policy, "on.error=" + policy + ", id int 1, n int 3", folder));
    }
    for (String path : List.of(BATCHES, ROWS)) {
      assertThat(hive.error(path + "SELECT sum(n) FROM on_fail"))
          .contains("in/data", "offset 4", "field n");
      assertThat(hive.rows("SELECT sum(id) FROM on_fail")).containsExactly("6");
      Result nulled = hive.run("SELECT sum(n), count(*) FROM on_null");
      assertThat(nulled.rows()).containsExactly("12\t3");
      assertThat(nulled.counter("BAD_FIELDS_NULLED")).isEqualTo(1);
      Result skipped = hive.run("SELECT count(*) FROM on_skip");
      assertThat(skipped.rows()).containsExactly("2");
      assertThat(skipped.counter("BAD_RECORDS_SKIPPED")).isEqualTo(1);
    }
    assertThat(hive.rows(FETCH + "SELECT id FROM on_fail")).containsExactly("1", "2", "3");
  }

  @Test
  void aThousandFieldsWork() {
    StringBuilder layout = new StringBuilder();
    StringBuilder line = new StringBuilder();
    for (int field = 0; field < 1000; field++) {
      layout.append("f").append(field).append(" int +4\n");
      line.append("%4d".formatted(field));
    }
    hive.run(
        create("t", layout.toString(), scratch.write("in/data", line + "\n" + line).getParent()));
    assertThat(hive.rows("SELECT sum(f1), max(f999) FROM t")).containsExactly("2\t999");
  }

  private void use(String engine) {
    if (engine.equals("mr")) {
      hive.onMapReduce();
    }
  }
}
