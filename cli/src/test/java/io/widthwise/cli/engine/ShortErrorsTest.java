package io.widthwise.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

final class ShortErrorsTest {
  private static final String FAILED = "Error: Error while compiling statement: Vertex failed: ";
  private static final String FRAMES = "\n\tat org.apache.Task.run(Task.java:1)".repeat(1000);

  private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final PrintStream beeline =
      new PrintStream(
          new ShortErrors(
              new PrintStream(terminal, true, UTF_8), new PrintStream(log, true, UTF_8)),
          true,
          UTF_8);

  @Test
  void aPromptPassesAtOnce() {
    beeline.print("0: jdbc:hive2://> ");
    assertThat(terminal.toString(UTF_8)).isEqualTo("0: jdbc:hive2://> ");
  }

  @Test
  void ourMessageIsShownOnceAndTheRestIsLogged() {
    String wrapped =
        "io.widthwise.WidthwiseException: io.widthwise.rows.BadRecordException: Bad 月.";
    beeline.println(
        FAILED + wrapped + FRAMES + "\nCaused by: " + wrapped + FRAMES + " (state=08S01,code=2)");
    beeline.println("Closing");
    assertThat(terminal.toString(UTF_8)).isEqualTo("Error: Bad 月.\nClosing\n");
    assertThat(log.toString(UTF_8)).contains(FRAMES);
  }

  @Test
  void anotherFailureShowsItsRootCause() {
    beeline.println(
        FAILED
            + FRAMES
            + "\nCaused by: outer"
            + FRAMES
            + "\nCaused by: inner"
            + FRAMES
            + " (state=,code=2)");
    assertThat(terminal.toString(UTF_8)).isEqualTo("Error: inner\n");
  }
}
