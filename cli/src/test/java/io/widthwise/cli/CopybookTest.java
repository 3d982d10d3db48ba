package io.widthwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CopybookTest {
  private static final Charset EBCDIC = Charset.forName("IBM037");
  private static final String KINDS =
      """
      01 R.
        05 KIND PIC 99.
        05 FIRM.
          10 NAME PIC X(2).
        05 PERSON REDEFINES FIRM.
          10 NAME PIC X.
          10 AGE PIC 99.
      """;

  @TempDir private Path folder;

  private Outcome ddl(String copybook, byte[] data, String... more) {
    try {
      Path file = Files.writeString(folder.resolve("copybook"), copybook);
      Stream<Object> usual = Stream.of("--copybook", file, "--as=layout");
      return Outcome.on(data, "ddl", Stream.concat(usual, Stream.of(more)).toArray());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Outcome fields(String copybook) {
    return ddl(copybook, new byte[] {0, 5, 0, 0, 0}, "--options", "records=rdw");
  }

  private String read(String copybook, byte[] data, String... more) {
    return Outcome.on(data, "read", "--layout", ddl(copybook, data, more).succeeded()).succeeded();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PIC X(3)                              | C1C240           | AB
          pic s9(3)v9                           | F1F2F3D4         | -123.4
          PIC S999 SIGN LEADING                 | D1F2F3           | -123
          PIC S99 SIGN IS LEADING SEPARATE      | 60F1F2           | -12
          PIC S9V9 SIGN TRAILING SEPARATE       | F1F260           | -1.2
          PIC S9(4)V99 COMP-3                   | 0123456D         | -1234.56
          PIC 9(3) USAGE IS PACKED-DECIMAL      | 123F             | 123
          PIC S9(4) COMP                        | FFFE             | -2
          PIC 9(4) COMP-5                       | FFFF             | 65535
          PIC 9(9) BINARY                       | FFFFFFFF         | 4294967295
          PIC 9(18) COMP-5                      | FFFFFFFFFFFFFFFF | 18446744073709551615
          PIC 99PPP                             | F1F2             | 12000
          PIC VPP99                             | F1F2             | 0.0012
          PIC SPP99 COMP-3                      | 012C             | 0.0012
          PIC ZZ9.99-                           | 40F1F24BF3F460   | -12.34
          PIC ZZ9                               | 4040F7           | 7
          PIC $$9.99                            | 405BF14BF2F3     | $1.23
          PIC **9CR                             | 5C5CF1C3D9       | **1CR
          PIC 9,999                             | F16BF2F3F4       | 1,234
          PIC X(2)9                             | C1C2F3           | AB3
          PIC 9 VALUE 'PIC $.'                  | F5               | 5
          PIC X(2) COMP                         | 00FF             | 00FF
          """)
  void readsEachKindOfItem(String clauses, String bytes, String value) {
    String copybook = "01 R.\n 05 A " + clauses + ".\n 05 FILLER PIC X.\n 05 B PIC X.\n";
    assertThat(read(copybook, HexFormat.of().parseHex(bytes + "00E9"))).isEqualTo(value + "\tZ\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          05 A COMP-1.                                                  | COMP-1
          05 A PIC N(2).                                                | PIC N
          05 A PIC 9(39).                                               | 38 digits
          05 A PIC S9(4) COMP SYNC.                                     | SYNC
          05 A PIC 9(4) COMP-X.                                         | COMP-X
          05 A PIC G(2).                                                | G(2)
          COPY OTHER.                                                   | COPY
          05 A PIC X. 66 B RENAMES A.                                   | Renames
          05 G COMP-3. 10 H. 15 A PIC 9(3).                             | inherits a USAGE
          05 N PIC 9. 05 A PIC X OCCURS 3 DEPENDING ON N. 05 B PIC X.   | DEPENDING ON
          05 N PIC 9. 05 G OCCURS 2. 10 A PIC X OCCURS 3 DEPENDING N.   | DEPENDING ON
          05 G OCCURS 2. 10 A PIC X OCCURS 20000.                       | 10,000 fields
          05 G OCCURS 99999. 10 FILLER PIC X(99999). 10 A PIC X.        | 16 MiB
          """)
  void refusesByNameWhatALayoutCannotExpress(String items, String named) {
    assertThat(fields("01 R.\n" + items.replace(". ", ".\n")).refused()).contains(named);
  }

  @Test
  void tablesBecomeArraysAndInnerOnesAreWrittenOut() {
    String copybook =
        """
        01 R.
          05 COUNTS COMP-3.
            10 N PIC 9.
          05 T OCCURS 0 TO 3 TIMES DEPENDING ON N.
            10 K PIC X.
              88 IS-GOOD VALUE 'G'.
            10 V PIC 9 OCCURS 2.
        """;
    assertThat(read(copybook, HexFormat.of().parseHex("2FC1F1F2C2F3F4000000")))
        .isEqualTo("2\t[\"A\",\"B\"]\t[1,3]\t[2,4]\n");
  }

  @Test
  void sequenceNumbersCommentsAndContinuedLinesAreNoCode() {
    String copybook =
        "\uFEFF000100 01  R.\r\n"
            + "000200* 05 OLD PIC X(9).\r\n"
            + "%-72sREC00003\r\n".formatted("000300     05  A PIC X(2) VALUE 'LONG")
            + "000400-        'ER'.\r\n"
            + "000500     05  B PIC 9.\r\n\u001A";
    assertThat(fields(copybook).layout()).endsWith("a string 1-2, b int 3 storage=zoned unsigned");
  }

  @Test
  void redefinitionsAreAllShownOrChosenByRecordType() {
    byte[] data = "01AB 02C42".getBytes(EBCDIC);
    assertThat(ddl(KINDS, data).layout())
        .contains("firm_name string 3-4, person_name string 3, age");
    assertThat(ddl(KINDS, data).errors()).contains("FIRM, PERSON share their bytes");
    assertThat(read(KINDS, data, "--use", "person", "--when", "kind=2")).isEqualTo("2\tC\t42\n");
    assertThat(read(KINDS, data, "--use", "FIRM", "--when", "KIND!=02")).isEqualTo("1\tAB\n");
    assertThat(ddl(KINDS, data, "--use", "PERSN").refused()).contains("PERSON");
  }

  @Test
  void recordsOfOneCopybookStartAtTheSameByte() {
    assertThat(fields("01 A.\n 05 X1 PIC X(2).\n01 B.\n 05 X2 PIC X.\n").layout())
        .endsWith("x1 string 1-2, x2 string 1");
  }

  @ParameterizedTest
  @CsvSource({"00060000", "00020000", "00000200", "00000600", "02000000"})
  void findsEachKindOfLengthPrefix(String prefix) {
    byte[] data = HexFormat.of().parseHex(prefix + "C1C2" + prefix + "C3C4");
    assertThat(read("01 R.\n 05 A PIC X(2).", data)).isEqualTo("AB\nCD\n");
  }

  @Test
  void findsTheLinesOfAFileThatWasSentAsText() {
    byte[] data = "01AB\r\n02C42\r\n".getBytes(Charset.forName("US-ASCII"));
    assertThat(read(KINDS, data, "--charset", "UTF-8", "--use", "FIRM"))
        .isEqualTo("1\tAB\n2\tC4\n");
  }

  @Test
  void saysWhatWouldFitAFileOfAnotherSize() {
    assertThat(ddl(KINDS, "01AB  01CD  ".getBytes(EBCDIC)).refused())
        .contains("5 bytes", "2 of those and 2 over", "header.bytes", "records of 4 or 6");
  }
}
