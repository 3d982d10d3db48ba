package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Shell;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code ddl} prints runs as it is, by Beeline and by Pig. */
final class DdlIT {
  private static final String SPOOL =
      """
      it's;$x SELECT order 姓名 A   a        PAY
      ------- ------ ----- ---- --- --- --------
      007     b          1 张三 e   f   1,234.50
      """;
  private static final String ROW = "007\tb\t1\t张三\te\tf\t1234.50";

  @AutoClose private final Terminal terminal = new Terminal();
  @AutoClose private final Hive hive = Engines.hive();

  @ParameterizedTest
  @ValueSource(strings = {"it's \"a\" $b ${c}; -- d,e #f %20 工资", "g[1]*?{h,i}\\j"})
  void aFileAndAFolderWithOddNamesAndHeadings(String name) {
    terminal.write("name", name);
    terminal.write(name + "/" + name, SPOOL);
    terminal.write("beside/" + name, SPOOL);
    terminal.write("beside/g1xxhj", "not this file\n");

    for (String data : List.of("\"$(cat name)\"", "\"beside/$(cat name)\"")) {
      assertThat(inHive(data, "*")).containsExactly(ROW);
      assertThat(inPig(data, "it_s_x, select_, order_, c4, a, a_2, pay")).containsExactly(ROW);
    }
    assertThat(terminal.path("beside/" + name)).hasContent(SPOOL);
  }

  @Test
  void aWrappedSpoolAndTheExampleWithNoRuler() {
    String wrapped = "\"$ROOT/itests/src/test/resources/cases/infer-spool-wrapped/data\"";
    assertThat(inHive(wrapped, "name, sal")).contains("CY\t12500").hasSize(5);
    assertThat(inHive("\"$ROOT/examples/emp.txt\"", "c2, c5, c6"))
        .contains("KING\t1981-11-17\t5000")
        .hasSize(12);
    assertThat(inPig("\"$ROOT/examples/emp.txt\"", "c2, c6")).contains("KING\t5000").hasSize(12);
  }

  @Test
  void aLayoutTooLongForTheMetastoreGoesInAFile() {
    String heading = "H".repeat(100) + " C".repeat(299);
    String row = "x".repeat(100) + " 7".repeat(299);
    terminal.write("wide", heading + "\n" + row.replaceAll("\\S", "-") + "\n" + row + "\n");
    assertThat(terminal.run("widthwise ddl wide").errors()).contains("--layout-file");
    assertThat(inHive("wide --layout-file 'my layout'", "c_299")).containsExactly("7");
    assertThat(inPig("wide --layout-file 'pig layout'", "c_299")).containsExactly("7");
  }

  @Test
  void aValueToMatchStaysText() {
    terminal.write("odd", "';$x${y}\\-- 1\n0000000000002\n");
    terminal.write("book", "01 R.\n 05 KIND PIC X(12).\n 05 N PIC 9.\n");
    String arguments = "odd --copybook book --charset UTF-8 --when \"KIND=$(head -c 11 odd)\"";
    assertThat(inHive(arguments, "n")).containsExactly("1");
    assertThat(inPig(arguments, "n")).containsExactly("1");
  }

  private List<String> inHive(String arguments, String columns) {
    String database = hive.rows("SELECT current_database()").get(0);
    hive.beeline(ddl(arguments + " --table " + database + ".t", "t.hql"), Map.of());
    List<String> rows = hive.rows("SELECT " + columns + " FROM t");
    hive.run("DROP TABLE t");
    return rows;
  }

  private List<String> inPig(String arguments, String columns) {
    Path script = ddl(arguments + " --table t --as pig", "t.pig");
    terminal.run("echo 'r = FOREACH t GENERATE " + columns + "; DUMP r;' >> t.pig");
    String dump = Engines.pig().execute(script, Map.of()).output();
    return dump.lines().map(tuple -> tuple.replaceAll("[()]", "").replace(',', '\t')).toList();
  }

  private Path ddl(String arguments, String script) {
    Shell shell = terminal.run("widthwise ddl " + arguments + " > " + script);
    assertThat(shell.status()).as(shell.errors()).isZero();
    return terminal.path(script);
  }
}
