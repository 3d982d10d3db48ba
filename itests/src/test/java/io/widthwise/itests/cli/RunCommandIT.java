package io.widthwise.itests.cli;

import static io.widthwise.itests.cli.Spools.dept;
import static io.widthwise.itests.cli.Spools.emp;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Scratch;
import io.widthwise.harness.Shell;
import java.nio.charset.Charset;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RunCommandIT {
  private static final String ODD = "it's \"${x}\" $y; a,b [1]*{c}\\ 工资: %20";

  @AutoClose private final Terminal terminal = new Terminal();

  @Test
  void runsAtOnceSucceedOnGbkFilesWithOddNames() {
    Charset gbk = Charset.forName("GBK");
    terminal.write("_dept " + ODD, dept(10, "研究部").getBytes(gbk));
    terminal.write("emp " + ODD + "/_part", emp("欧阳小明", "950", "10").getBytes(gbk));
    terminal.write("emp " + ODD + "/deeper/more", emp("张三", "801", "10").getBytes(gbk));
    terminal.write("phrases " + ODD, "b\t1\na\t1\n");
    terminal.write("name", ODD);

    Shell shell =
        terminal.run(
            """
            odd=$(cat name)
            job=(widthwise run dept-salaries "_dept $odd" "emp $odd" --charset GBK)
            "${job[@]}" -o "hive $odd" & hive=$!
            TMPDIR=$PWD "${job[@]}" -o "pig $odd/new" --engine pig & pig=$!
            gzip "phrases $odd"
            printf 'c\\t1\\n' | widthwise run long-to-wide "phrases $odd.gz" /dev/stdin
            wait $hive
            wait $pig
            """);

    assertThat(shell.status()).as(shell.errors()).isZero();
    assertThat(shell.output()).isEqualTo("1\ta\tb\tc\n");
    assertThat(Scratch.lines(terminal.path("hive " + ODD))).containsExactly("研究部\t2\t875");
    assertThat(Scratch.lines(terminal.path("pig " + ODD + "/new"))).containsExactly("研究部\t2\t875");
    assertThat(terminal.files()).hasSize(6);
    assertThat(terminal.temporaryFiles()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hive", "pig"})
  void aBadRecordIsAFewLinesThatNameTheUsersFile(String engine) {
    terminal.write("dept.txt", dept(10, "SALES"));
    terminal.write("my emp.txt", emp("SMITH", "80 0", "10"));

    Shell shell =
        terminal.run("widthwise run dept-salaries dept.txt 'my emp.txt' -o out --engine " + engine);

    assertThat(shell.status()).isEqualTo(2);
    assertThat(shell.output()).isEmpty();
    assertThat(shell.errors())
        .contains("in my emp.txt", "sal", "80 0")
        .contains(terminal.temporaryFiles().get(0))
        .doesNotContain("Exception", "\tat ");
    assertThat(shell.errors().lines().filter(line -> !line.contains("is working"))).hasSize(3);
    assertThat(terminal.files()).containsExactlyInAnyOrder("dept.txt", "my emp.txt");
    assertThat(terminal.temporaryFiles()).singleElement().asString().endsWith(".log");
  }

  @Test
  void controlCLeavesNothingBehind() {
    Shell shell =
        terminal.run(
            """
            set -m
            # A shell starts a background command with Ctrl-C ignored; job control undoes that.
            # If the build itself was started so, it takes GNU env.
            heed=$(env --default-signal=INT echo env --default-signal=INT 2>/dev/null || true)
            $heed widthwise run long-to-wide "$ROOT/examples/phrases.tsv" -o out &
            job=$!
            until [ -n "$(find "$TMPDIR" -name derby.log)" ]; do kill -0 $job; sleep 0.1; done
            kill -INT -- -$job
            wait $job
            """);

    assertThat(shell.status()).as(shell.errors()).isEqualTo(130);
    assertThat(terminal.files()).isEmpty();
    assertThat(terminal.temporaryFiles()).isEmpty();
  }

  @Test
  void mistakesAreFoundBeforeAnEngineStarts() {
    terminal.write("a", "x\t1\n");
    terminal.write("out/kept", "kept\n");
    terminal.write("latin", new byte[] {'x', (byte) 0x81, '\n'});

    assertRefused("run long-to-wide missing", "No such file or folder: missing");
    assertRefused("run long-to-wide a -o out", "The output folder out exists");
    assertRefused("run long-to-wide a -o a/out", "Cannot make a/out");
    assertRefused("run dept-salaries a", "dept, then emp");
    assertRefused("run long-to-wide latin --charset GBK", "latin holds bytes that are not GBK");
    assertRefused("run long-to-wide a --charset GKB", "no charset is named 'GKB'");
    assertRefused("run long-wide a", "long-to-wide");
    assertThat(terminal.path("out/kept")).hasContent("kept");
  }

  private void assertRefused(String arguments, String message) {
    Shell shell = terminal.run("widthwise " + arguments);
    assertThat(shell.status()).isEqualTo(2);
    assertThat(shell.errors()).contains(message).doesNotContain("Running", "Exception");
    assertThat(terminal.temporaryFiles()).isEmpty();
  }
}
