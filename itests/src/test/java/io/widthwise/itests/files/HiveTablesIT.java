package io.widthwise.itests.files;

import static io.widthwise.itests.files.Scripts.BATCHES;
import static io.widthwise.itests.files.Scripts.FETCH;
import static io.widthwise.itests.files.Scripts.OUR_FORMATS;
import static io.widthwise.itests.files.Scripts.ROWS;
import static io.widthwise.itests.files.Scripts.SERDE;
import static io.widthwise.itests.files.Scripts.create;
import static io.widthwise.itests.files.Scripts.quoted;
import static io.widthwise.itests.files.Scripts.serde;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Scratch;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Declaring, altering and loading tables. */
class HiveTablesIT {
  private static final String LAYOUT = "id int 1-2, name 4-6";

  @AutoClose final Hive hive = Engines.hive();
  @AutoClose final Scratch scratch = new Scratch();
  private final Path folder = scratch.write("in/data", " 1 ADA  800\n 2 BO   900\n").getParent();

  @Test
  void derivedColumnsFollowTheLayout() {
    hive.run(create("t", LAYOUT, folder));
    assertThat(hive.run("SELECT * FROM t").columns()).containsExactly("id int", "name string");
    hive.run(
        "ALTER TABLE t SET SERDEPROPERTIES ('layout' = 'pay decimal(5,1) 8-11, id bigint 1-2')");
    assertThat(hive.run("SELECT * FROM t").columns())
        .containsExactly("pay decimal(5,1)", "id bigint");
    hive.run("CREATE EXTERNAL TABLE copy LIKE t LOCATION " + quoted(folder));
    assertOnEveryPath("SELECT * FROM copy", "800.0\t1", "900.0\t2");
  }

  @Test
  void declaredColumnsMatchByNameOrByOrder() {
    hive.run(
        create("named (pay double, ID int COMMENT 'key')", "id 1-2, name 4-6, pay 8-11", folder));
    assertThat(hive.rows("SELECT * FROM named")).containsExactly("800.0\t1", "900.0\t2");
    hive.run("ALTER TABLE named ADD COLUMNS (name varchar(3))");
    assertThat(hive.rows("SELECT name FROM named")).containsExactly("ADA", "BO");
    assertThat(hive.rows("DESCRIBE named")).anyMatch(row -> row.matches("id\\s+int\\s+key\\s*"));
    hive.run(create("ordered (a int, b string)", "1-2, 4-", folder));
    assertThat(hive.rows("SELECT * FROM ordered")).containsExactly("1\tADA  800", "2\tBO   900");
  }

  @Test
  void aWrongTableIsRefusedWhenItIsCreated() {
    assertThat(hive.error(create("t (id int, other int)", LAYOUT))).contains("other has no field");
    assertThat(hive.error(create("t (id bigint)", LAYOUT)))
        .contains("id is bigint", "field is int");
    assertThat(hive.error(create("t (a int)", "1, 2"))).contains("1 columns", "2 fields");
    assertThat(hive.error(create("t (a map<int,int>)", "1"))).contains("cannot hold");
    assertThat(hive.error(create("t (a date)", "1-9 format=YYYY"))).contains("Write yyyy");
    assertThat(hive.error(create("t", "id itn 1-2"))).contains("Did you mean \"int\"");
    assertThat(hive.error("CREATE TABLE t (a int) " + SERDE)).contains("SERDEPROPERTIES");
    assertThat(hive.rows("SHOW TABLES")).isEmpty();
  }

  @Test
  void aWrongAlterationLeavesATableThatCanBeMended() {
    hive.run(create("t", LAYOUT, folder));
    assertThat(
            hive.error(
                "ALTER TABLE t SET SERDEPROPERTIES ('layout' = 'id itn 1'); SELECT * FROM t"))
        .contains("Did you mean");
    hive.run("ALTER TABLE t SET SERDEPROPERTIES ('layout' = 'id int 1-2')");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1", "2");
  }

  @Test
  void hivesOwnHeaderSkippingIsRefusedBeforeItLosesRows() {
    String skip = " TBLPROPERTIES ('skip.header.line.count' = '1')";
    assertThat(hive.error(create("t", LAYOUT, folder) + skip)).contains("header.lines");
    assertThat(hive.error("CREATE TABLE t" + serde(LAYOUT) + "STORED AS TEXTFILE" + skip))
        .contains("header.lines");
    hive.run(create("t", LAYOUT, folder));
    assertThat(hive.error("ALTER TABLE t SET" + skip + "; SELECT * FROM t"))
        .contains("header.lines");
    hive.run("ALTER TABLE t UNSET TBLPROPERTIES IF EXISTS ('skip.header.line.count')");
    assertThat(hive.rows("SELECT * FROM t")).hasSize(2);
  }

  @Test
  void aLayoutFileIsUsedButNeverShown() {
    Path layout = scratch.write("staff.layout", "\uFEFF# staff\r\nid int 1-2\r\nname 4-6\r\n");
    String table =
        "CREATE EXTERNAL TABLE %s %s WITH SERDEPROPERTIES ('layout.url' = %s) %s LOCATION %s";
    hive.run(table.formatted("t", SERDE, quoted(layout), OUR_FORMATS, quoted(folder)));
    assertOnEveryPath("SELECT * FROM t", "1\tADA", "2\tBO");
    Path secret = scratch.write("secret", "\npassword=hunter2\n");
    assertThat(hive.error(table.formatted("u", SERDE, quoted(secret), OUR_FORMATS, quoted(folder))))
        .contains("Line 2")
        .doesNotContain("hunter2", "password");
    assertThat(layout.toFile().delete()).isTrue();
    assertThat(hive.error("SELECT * FROM t")).contains("Cannot read the layout");
    hive.run("DROP TABLE t");
  }

  @Test
  void eachPartitionIsReadByItsOwnLayout() {
    hive.run(
        create("t PARTITIONED BY (day string, n int)", "header.lines=1, name 1-3, id int 4-5"));
    Path old = scratch.write("old/data", "HEAD\nCY  3\n").getParent();
    hive.run("ALTER TABLE t ADD PARTITION (day='old', n=1) LOCATION " + quoted(old));
    hive.run(
        "ALTER TABLE t SET SERDEPROPERTIES ('layout' = 'id bigint 1-2, pay int 8-11, name 4-6')");
    hive.run(
        "LOAD DATA LOCAL INPATH " + quoted(folder) + " INTO TABLE t PARTITION (day='new', n=2)");
    String[] all = {"1\t800\tADA\tnew\t2", "2\t900\tBO\tnew\t2", "3\tNULL\tCY\told\t1"};
    assertOnEveryPath("SELECT * FROM t", all);
    assertOnEveryPath("SELECT id FROM t WHERE pay IS NULL", "3");
    assertThat(hive.onMapReduce().rows(BATCHES + "SELECT * FROM t")).containsExactlyInAnyOrder(all);
  }

  @Test
  void theSerdeAloneReadsATextTable() {
    Path file = scratch.write("text/data", "\uFEFF 1 ADA\r\n\r\n 2 BO");
    hive.run(
        "CREATE EXTERNAL TABLE t"
            + serde(LAYOUT)
            + "STORED AS TEXTFILE LOCATION "
            + quoted(file.getParent()));
    assertOnEveryPath("SELECT * FROM t", "1\tADA", "NULL\tNULL", "2\tBO");
    assertThat(
            hive.error("CREATE TABLE u" + serde("on.error=skip," + LAYOUT) + "STORED AS TEXTFILE"))
        .contains("on.error=skip", "STORED AS INPUTFORMAT");
  }

  @Test
  void serializationEncodingSetsTheCharset() {
    Path file = scratch.write("gbk/data", " 1 张三".getBytes(Charset.forName("GBK")));
    hive.run(create("t", "id int 1-2, name 4-7", file.getParent()));
    hive.run("ALTER TABLE t SET SERDEPROPERTIES ('serialization.encoding' = 'GBK')");
    assertOnEveryPath("SELECT * FROM t", "1\t张三");
  }

  private void assertOnEveryPath(String query, String... rows) {
    for (String path : List.of(FETCH, ROWS, BATCHES)) {
      assertThat(hive.rows(path + query)).as(path).containsExactlyInAnyOrder(rows);
    }
  }
}
