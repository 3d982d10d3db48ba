package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Shell;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

final class ShellCommandsIT {
  @AutoClose private final Terminal terminal = new Terminal();

  @Test
  void theWarehouseLastsAndServesOneBeelineAtATime() {
    Shell shell =
        terminal.run(
            """
            mkfifo typed
            widthwise beeline --silent=true --outputformat=tsv2 -f typed > first & first=$!
            exec 3> typed
            widthwise beeline -e 'SELECT 1' 2> second || echo "status $?" >> second
            echo "CREATE TABLE kept AS SELECT list_agg(v, '+') AS listed FROM (SELECT explode(array('月', 'a')) AS v) t;" >&3
            exec 3>&-
            wait $first
            widthwise beeline --silent=true --outputformat=tsv2 --hivevar n=x \\
              -e 'SELECT listed FROM kept' -e "SELECT split_columns(listed, '\\${n}', 3) FROM kept"
            """);

    assertThat(shell.output()).as(shell.errors()).startsWith("listed\na+月\n");
    assertThat(shell.status()).isNotZero();
    assertThat(shell.errors()).contains("3 columns", "a+月", ".log").doesNotContain("\tat ");
    assertThat(terminal.path("first")).isEmptyFile();
    assertThat(terminal.path("second"))
        .content()
        .matches(
            "widthwise: The warehouse .*my warehouse is in use by another beeline.*\nstatus 2\n");
    assertThat(terminal.files()).containsExactlyInAnyOrder("typed", "first", "second");
  }

  @Test
  void aUrlTakesThePlaceOfTheEmbeddedHive() {
    try (Hive server = Engines.hive()) {
      String port = server.rows("SET hive.server2.thrift.port").get(0).split("=")[1];
      String database = server.rows("SELECT current_database()").get(0);
      server.run("CREATE VIEW remote AS SELECT 'a|b' AS list");

      Shell shell =
          terminal.run(
              """
              widthwise beeline -u jdbc:hive2://127.0.0.1:%s/%s --silent=true --outputformat=tsv2 \\
                -i "$ROOT/hql/functions.hql" -e "SELECT split_rows(list, '|') FROM remote"
              [ ! -e "$WIDTHWISE_WAREHOUSE" ]
              """
                  .formatted(port, database));

      assertThat(shell.status()).as(shell.errors()).isZero();
      assertThat(shell.output()).isEqualTo("value\na\nb\n");
    }
  }

  @Test
  void aFailedReadDoesNotEmptyLaterQueries() {
    terminal.write("cut/data.gz", new byte[] {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, 0, 7, 7});
    terminal.write("whole/data", "1\n1\n");
    Shell shell =
        terminal.run(
            """
            widthwise beeline --silent=true --force=true --outputformat=tsv2 --showHeader=false -e "
              CREATE EXTERNAL TABLE damaged (n int) LOCATION '$PWD/cut';
              CREATE EXTERNAL TABLE whole (n int) LOCATION '$PWD/whole';" \\
              -e 'SELECT n, count(*) FROM damaged GROUP BY n' \\
              -e 'SELECT n, count(*) FROM whole GROUP BY n'
            """);

    assertThat(shell.errors()).contains("Error: ").doesNotContain("\tat ");
    assertThat(shell.output()).as(shell.errors()).isEqualTo("1\t2\n");
  }

  @Test
  void pigIsLocalAndShowsOnlyResultsAndCauses() {
    terminal.write("good", "  1\n");
    terminal.write("bad", "  x\n");
    terminal.write(
        "my.pig",
        """
        numbers = LOAD '$input' USING io.widthwise.pig.FixedWidthLoader('n int 1-3');
        counts = FOREACH (GROUP numbers BY n) GENERATE group, COUNT(numbers);
        DUMP counts;
        """);

    assertThat(terminal.run("widthwise pig -p input=good my.pig"))
        .isEqualTo(new Shell(0, "(1,1)\n", ""));
    assertThat(terminal.temporaryFiles()).isEmpty();

    Shell failed = terminal.run("widthwise pig -p input=bad my.pig");
    assertThat(failed.status()).isNotZero();
    assertThat(failed.errors()).contains("field n", "x\"", ".log").doesNotContain("\tat ");
    assertThat(terminal.files()).containsExactlyInAnyOrder("good", "bad", "my.pig");
  }
}
