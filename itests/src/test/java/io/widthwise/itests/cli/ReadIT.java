package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Project;
import io.widthwise.harness.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code read} and {@code check}, as they are typed. */
final class ReadIT {
  private static final String CASES = "itests/src/test/resources/cases";
  private static final String SMALL_HEAP = "JAVA_TOOL_OPTIONS=-Xmx256m ";

  @AutoClose private final Terminal terminal = new Terminal();

  static Stream<String> cases() {
    return Stream.of(Project.file(CASES).toFile().list()).sorted();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void eachCaseGivesItsRowsOrItsError(String name) throws IOException {
    Shell shell =
        terminal.run(
            """
            cp "$ROOT/%s/%s"/* .
            [ -f layout ] || widthwise ddl data --as layout > layout
            widthwise read data* --layout @layout
            """
                .formatted(CASES, name));

    Path error = terminal.path("error");
    if (Files.exists(error)) {
      assertThat(shell.status()).isEqualTo(2);
      assertThat(shell.errors()).contains(Files.readAllLines(error)).hasLineCount(1);
    } else {
      assertThat(shell.status()).as(shell.errors()).isZero();
      assertThat(shell.output()).isEqualTo(Files.readString(terminal.path("rows.tsv")));
    }
  }

  @Test
  void twoGigabytesStreamThroughCheckInASmallHeap() {
    Shell shell =
        terminal.run(
            """
            set +o pipefail
            { yes "$(printf '%10d %-78s %9d' 1 SMITH 800)" | head -n 21500000; echo '         x'; } |
            """
                + SMALL_HEAP
                + "widthwise check /dev/stdin --layout 'no int 1-10, name 12-89, sal int 91-99'");

    assertThat(shell.status()).as(shell.errors()).isOne();
    assertThat(shell.output()).contains("byte offset 2150000000", "21,500,001 records, 1 bad");
  }

  @Test
  void aGigabyteWithNoLineBreakIsRefusedUnread() {
    for (String command : new String[] {"check --layout 1-9", "read --layout 1-9", "ddl"}) {
      Shell shell =
          terminal.run(
              "{ head -c 1073741824 /dev/zero | tr '\\0' x && touch all-read; } | "
                  + (SMALL_HEAP + "widthwise " + command + " /dev/stdin"));

      assertThat(shell.status()).isEqualTo(2);
      assertThat(shell.errors()).contains("records=fixed");
      assertThat(terminal.files()).isEmpty();
    }
  }

  @Test
  void aClosedPipeEndsItQuietlyAndAFullDiskDoesNot() {
    terminal.write("data", "1\n".repeat(500_000));
    assertThat(terminal.run("widthwise read data --layout 1 | head -n 1"))
        .extracting(Shell::output, Shell::errors)
        .containsExactly("1\n", "");
    if (Files.exists(Path.of("/dev/full"))) {
      assertThat(terminal.run("widthwise read data --layout 1 > /dev/full").errors())
          .contains("No space");
    }
  }

  @Test
  void aChineseNameWorksInThePosixLocaleAndThroughALink() {
    terminal.write("工资.txt", "张三\n");
    assertThat(
            terminal.run("ln -s \"$ROOT/bin/widthwise\" ww; LC_ALL=C ./ww read 工资.txt --layout 1-"))
        .isEqualTo(new Shell(0, "张三\n", ""));
  }
}
