package io.widthwise.itests.files;

import static io.widthwise.itests.files.Scripts.BATCHES;
import static io.widthwise.itests.files.Scripts.ROWS;
import static io.widthwise.itests.files.Scripts.create;
import static io.widthwise.itests.files.Scripts.load;
import static io.widthwise.itests.files.Scripts.quoted;
import static io.widthwise.itests.files.Scripts.serde;
import static io.widthwise.itests.files.Scripts.store;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineFailure;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Pig;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WritingIT {
  private static final String EMP =
      "empno int 1-10, ename 12-21, job 23-31, mgr int 33-42, hiredate date 44-57,"
          + " sal decimal(9,2) 59-68, comm decimal(9,2) 70-79, deptno int 81-90";
  private static final String MAINFRAME =
      "records=rdw charset=IBM037, name 1-3, pay decimal(5,2) 4-6 storage=packed scale=2";

  @AutoClose final Hive hive = Engines.hive();
  @AutoClose final Scratch scratch = new Scratch();
  private final Pig pig = Engines.pig();
  private final Path out = scratch.path("out");

  @Test
  void theExampleFileComesBackWithTheSameValuesFromBothEngines() {
    Path emp = scratch.folderWith("emp", Project.file("examples/emp.txt"));
    hive.run(create("emp", "records=spool," + EMP, emp));
    hive.run(create("copy", EMP, out) + "; INSERT INTO copy SELECT * FROM emp");
    assertThat(hive.rows("SELECT * FROM copy"))
        .hasSize(12)
        .isEqualTo(hive.rows("SELECT * FROM emp"));
    Path fromPig = scratch.path("pig");
    pig.execute("emp = " + load(emp, "records=spool," + EMP) + ";" + store("emp", fromPig, EMP));
    assertThat(Scratch.lines(fromPig)).isEqualTo(Scratch.lines(out));
  }

  @Test
  void everyTypeIsWrittenAsItWasRead() {
    Path in = scratch.write("in/data", EveryType.FILE).getParent();
    hive.run(create("t", EveryType.LAYOUT, in) + ";" + create("copy", EveryType.LAYOUT, out));
    for (String path : List.of(BATCHES, ROWS)) {
      hive.run(path + "INSERT OVERWRITE TABLE copy SELECT * FROM t");
      assertThat(Scratch.lines(out)).isEqualTo(EveryType.FILE.lines().toList());
    }
    Path fromPig = scratch.path("pig");
    pig.execute("t = " + load(in, EveryType.LAYOUT) + ";" + store("t", fromPig, EveryType.LAYOUT));
    assertThat(Scratch.lines(fromPig)).isEqualTo(EveryType.FILE.lines().toList());
  }

  @Test
  void hiveWritesCompressedPartitionsThatPigReads() {
    hive.run(create("t PARTITIONED BY (p int)", MAINFRAME, out));
    hive.run(
        "SET hive.exec.compress.output=true; INSERT INTO t VALUES ('ADA', -1.5, 1), ('BO', NULL, 2)");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("ADA\t-1.50\t1", "BO\tNULL\t2");
    assertThat(pig.rows("t = " + load(out, MAINFRAME) + ";"))
        .containsExactlyInAnyOrder("ADA\t-1.50", "BO\tNULL");
  }

  @Test
  void hiveWritesAFolderANewTableAndATextTable() {
    String layout = "a int 1-2, b 4-5";
    hive.run(
        "INSERT OVERWRITE DIRECTORY "
            + quoted(out)
            + serde(layout)
            + Scripts.OUR_FORMATS
            + " SELECT 7, 'x'");
    assertThat(Scratch.lines(out)).containsExactly(" 7 x ");
    hive.run(create("made", layout) + " AS SELECT 'y' AS b, 8 AS a");
    assertThat(hive.rows("SELECT a, b FROM made")).containsExactly("8\ty");
    hive.run(
        "CREATE EXTERNAL TABLE plain"
            + serde(layout)
            + "STORED AS TEXTFILE; INSERT INTO plain VALUES (9, 'z')");
    assertThat(hive.rows("SELECT * FROM plain")).containsExactly("9\tz");
  }

  @Test
  void aValueThatDoesNotFitFailsTheWriteAndLeavesNoRows() {
    hive.run(create("t", "n int 1-3", out));
    assertThat(hive.error("INSERT INTO t VALUES (1), (1234)"))
        .contains("\"1234\" to field n (1-3)");
    assertThat(hive.rows("SELECT * FROM t")).isEmpty();
    Path failed = scratch.path("pig");
    String numbers = "t = " + load(scratch.write("numbers", "1\n1234"), "n int 1-") + ";";
    assertThat(EngineFailure.of(() -> pig.execute(numbers + store("t", failed, "n int 1-3"))))
        .contains("\"1234\" to field n (1-3)");
    assertThat(failed).doesNotExist();
  }

  @Test
  void pigConvertsExactlyAndMatchesByNameOrOrder() {
    String text = "t = LOAD " + quoted(scratch.write("in.tsv", "x\t1.5\t1980-12-17\n"));
    String layout = "day date 1-8, pay decimal(5,2) 9-13, name 15";
    pig.execute(text + " AS (name, pay:double, day);" + store("t", scratch.path("out.gz"), layout));
    assertThat(pig.rows("t = " + load(scratch.path("out.gz"), "all 1-") + ";"))
        .containsExactly("19801217 1.50 x");
    assertThat(
            EngineFailure.of(
                () -> pig.execute(text + " AS (name, pay, other);" + store("t", out, layout))))
        .contains("Cannot store name");
    assertThat(
            EngineFailure.of(
                () -> pig.execute(text + ";" + store("t", out, "a 1, b int 2, c 3-12"))))
        .contains("\"1.5\" to field b", "whole number");
  }
}
