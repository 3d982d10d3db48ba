package io.widthwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DdlCommandTest {
  private static String layoutOf(String data, Object... more) {
    Object[] arguments = new Object[more.length + 1];
    System.arraycopy(more, 0, arguments, 1, more.length);
    arguments[0] = "--as=layout";
    return Outcome.on(data, "ddl", arguments).layout();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7                   | -12                 | decimal(20,0)
          007                 | 12                  | string
          +4420               | +1555               | string
          1.50                | 22.25               | decimal(22,2)
          .5                  | 22.25               | decimal(24,4)
          1,234.50            | 12.00               | decimal(22,2)
          1,234               | 12                  | string
          1.2E+10             | 5                   | double
          1E5                 | 2E3                 | string
          '####'              | 5                   | decimal(20,0)
          17-DEC-80           | 1981-02-20          | date
          2020-01-02 03:04:05 | 2020-01-02 00:00:00 | timestamp
          03/04/2020          | 05/06/2020          | string
          Y                   | N                   | string
          """)
  void typesLeaveRoomAndLoseNothing(String first, String second, String type) {
    String spool = "%20s\n%s\n%20s\n%20s\n".formatted("V", "-".repeat(20), first, second);
    assertThat(layoutOf(spool)).startsWith("records=spool gaps=blank, v " + type + " 1-20");
  }

  @Test
  void digitsThatStartOrFillASpoolsColumnAreText() {
    assertThat(
            layoutOf(
                "CODE  ZIP       N\n----- ----- -----\n12    94110    10\n345   10001    20\n"))
        .endsWith("code string 1-5, zip string 7-11, n int 13-17");
  }

  @Test
  void anyHeadingBecomesASafeAndDistinctName() {
    String spool =
        """
        it's;$x SELECT date 姓名 A   a   A_2 1st Größe
        ------- ------ ---- ---- --- --- --- --- -----
        a       b      c    d    e   f   g   h   i
        """;
    assertThat(layoutOf(spool).replaceAll(" string [\\d-]+", ""))
        .endsWith("it_s_x, select_, date_, c4 # 姓名, a, a_2, a_2_2, c1st, gro_e # Größe");
  }

  @ParameterizedTest
  @CsvSource({"'张三   ', records=spool gaps", "'张三     ', unit=chars", "'张三 ', unit=bytes"})
  void theUnitIsTheOneThatFitsTheRuler(String padded, String options) {
    assertThat(layoutOf("NAME     N\n------- --\n" + padded + " 12\nADA      7\n"))
        .contains(options);
  }

  @Test
  void aColumnSeparatorIsNoShiftedColumn() {
    assertThat(layoutOf("  N|NAME\n---|----\n  1|A\n"))
        .isEqualTo("records=spool, n int 1-3, name string 5-8");
  }

  @Test
  void titlesAHeadingAndATotalAreFoundWithoutARuler() {
    Outcome outcome =
        Outcome.on(
            """
            Staff of the northern office

             ID  FULL NAME   CITY        PAY  HIRED
              1  Ada Byron   Leeds      10.5  2020-01-02 03:04
             22  Bo          New York    7.0  2021-01-02 03:04
            333  Cy          York      100.0  2022-01-02 03:04
              4  Di Li       Hull        1.0  2023-01-02 03:04
            (4 rows)
            """,
            "ddl",
            "--as=layout");
    assertThat(outcome.layout())
        .isEqualTo(
            "gaps=blank header.lines=3 footer.lines=1, id int 1-3, full_name string 6-16,"
                + " city string 18-25, pay decimal(7,1) 27-32, hired timestamp 35-50");
    assertThat(outcome.errors()).contains("Staff of the", "(4 rows)");
  }

  @Test
  void noBreakSpacesSetAHeadingApartAndAreReportedInRows() {
    assertThat(layoutOf("ID NAME\n".replace(' ', '\u00A0') + " 1 Ada\n 2 Bo\n"))
        .endsWith("id int 1-2, name string 4-");
    assertThat(Outcome.on("1 Ada\n2\u00A0Bo\n", "ddl").errors()).contains("Bad record", "gap");
  }

  @Test
  void aLineAcrossThePageIsNoRuler() {
    assertThat(layoutOf("NAME    CITY\n-------------\nAda     Leeds\nBo      York\n"))
        .isEqualTo("gaps=blank header.lines=2, name string 1-7, city string 9-");
  }

  @Test
  void noRowIsTakenForAHeadingWhenAllIsText() {
    assertThat(layoutOf("Ada  Leeds\nBo   York\nCy   Hull\n"))
        .isEqualTo("gaps=blank, c1 string 1-4, c2 string 6-");
  }

  @Test
  void aSpoolWithoutHeadingsLosesItsPromptsAndCount() {
    assertThat(layoutOf("SQL> select * from t;\n  1 A\n 22 B\n\n2 rows selected.\n"))
        .isEqualTo("records=spool gaps=blank, c1 int 1-3, c2 string 5-");
  }

  @Test
  void numbersThatStartAtTheLeftAreNotTakenForCutLines() {
    String data = "a  1\nb  22\nc  333\n";
    assertThat(Outcome.on(data, "read", "--layout", layoutOf(data)).succeeded())
        .isEqualTo("a\t1\nb\t22\nc\t333\n");
  }

  @Test
  void aValueThatOutgrowsItsColumnLaterIsAnErrorNotAMisread() {
    String layout = layoutOf("Ada     10\nBo     200\n");
    assertThat(Outcome.on("Christabel 5\n", "read", "--layout", layout).refused()).contains("gap");
    assertThat(Outcome.on("Cy     12345\n", "read", "--layout", layout).refused()).contains("gap");
  }

  @Test
  void codesInASampleStayTextLestALaterOneBeginWithZero() {
    String data = "94110 Some name that fills the line    7\n".repeat(30_000) + "02134 B\n";
    assertThat(layoutOf(data)).contains("c1 string 1-5");
  }

  @Test
  void otherCharsetsAreNamedNotGuessed() {
    String text = "  1 张三\n 22 李\n";
    for (String name : new String[] {"GBK", "UTF-16"}) {
      byte[] data = text.getBytes(Charset.forName(name));
      assertThat(Outcome.on(data, "ddl").refused()).contains("charset");
      String layout = Outcome.on(data, "ddl", "--as=layout", "--charset", name).layout();
      assertThat(Outcome.on(data, "read", "--layout", layout).succeeded())
          .isEqualTo("1\t张三\n22\t李\n");
    }
  }

  @Test
  void whatHasNoColumnsIsRefused() {
    assertThat(Outcome.on("", "ddl").refused()).contains("empty");
    assertThat(Outcome.on("a,1\nbb,2\n", "ddl").refused()).contains("delimited");
    assertThat(Outcome.on("a\t1\nbb\t2\n", "ddl").refused()).contains("tab-separated");
    assertThat(Outcome.on("  1 A  2 B", "ddl").refused()).contains("records=fixed");
    assertThat(Outcome.on("1 a\n2 b\n", "ddl", "--table", "x;drop").refused()).contains("x_drop");
  }

  @Test
  void aFileThatHadoopWouldPassOverIsRefused(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("_part"), "1 a\n2 b\n");
    assertThat(Outcome.of("ddl", folder).refused()).contains("_part", "Rename");
  }

  @Test
  void aLayoutFileIsNeverOverwritten(@TempDir Path folder) throws IOException {
    Path kept = Files.writeString(folder.resolve("kept"), "mine");
    assertThat(Outcome.on("1 a\n2 b\n", "ddl", "--layout-file", kept).refused()).contains("exists");
    assertThat(kept).hasContent("mine");
  }
}
