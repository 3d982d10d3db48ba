package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineFailure;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(JobEngine.class)
final class ReshapingJobsIT {
  private final JobEngine engine;
  @AutoClose private final Scratch scratch = new Scratch();

  ReshapingJobsIT(JobEngine engine) {
    this.engine = engine;
  }

  @Test
  void longToWideOnTheExampleAndAwkwardLines() {
    scratch.folderWith("input", Project.file("examples/phrases.tsv"));
    scratch.write(
        "input/windows.tsv", "\uFEFF b \t x \r\n\r\n \t \r\nB\tx\textra\r\n\\N\tx\r\nb\tx");
    scratch.write(
        "input/odd.tsv", "𠀀\t\\N\n～\t\\N\n\u0001a\u0001\t\\N\nnone\t\n\tempty\nz\tempty\n");

    assertThat(run("long_to_wide"))
        .containsExactlyInAnyOrderElementsOf(
            expected(
                "long_to_wide",
                "x\tB\t\\N\tb\tb",
                "\\N\t\u0001a\u0001\t～\t𠀀",
                "\tnone",
                "empty\t\tz"));
  }

  @Test
  void wideToLongOnTheExampleAndAwkwardLines() {
    scratch.folderWith("input", Project.file("examples/ad_requests.tsv"));
    scratch.write(
        "input/windows.tsv",
        "\uFEFFa\t\\N\t\u0001\t d \t5\t6\t7\t8\t|x||\\N||\tlast\textra\r\n\r\n"
            + "b\t\t\t\t\t\t\t\t|||\t");

    assertThat(run("wide_to_long"))
        .containsExactlyInAnyOrderElementsOf(
            expected(
                "wide_to_long",
                "a\t\\N\t\u0001\t d \t\tlast",
                "a\t\\N\t\u0001\t d \tx\tlast",
                "a\t\\N\t\u0001\t d \t\tlast",
                "a\t\\N\t\u0001\t d \t\\N\tlast",
                "b\t\t\t\t\t"));
  }

  @Test
  void aLineWithTooFewColumnsIsShown() {
    scratch.write("input/short.tsv", "fine\t1\nphrase,23\n");
    assertThat(EngineFailure.of(() -> run("long_to_wide"))).contains("2 columns", "phrase,23");
  }

  @Test
  void aMissingInputIsAnErrorAndIsNotCreated() {
    EngineFailure.of(() -> run("wide_to_long"));
    assertThat(scratch.path("input")).doesNotExist();
    assertThat(scratch.path("output")).doesNotExist();
  }

  @Test
  void anExistingOutputIsAnErrorAndIsKept() {
    scratch.folderWith("input", Project.file("examples/phrases.tsv"));
    scratch.write("output/precious", "kept\n");
    EngineFailure.of(() -> run("long_to_wide"));
    assertThat(Scratch.lines(scratch.path("output"))).containsExactly("kept");
  }

  private List<String> run(String job) {
    engine.run(job, Map.of("input", scratch.path("input"), "output", scratch.path("output")));
    return Scratch.lines(scratch.path("output"));
  }

  private static List<String> expected(String job, String... more) {
    List<String> lines = new ArrayList<>(List.of(more));
    lines.addAll(Project.text("examples/expected/" + job + ".tsv").lines().toList());
    return lines;
  }
}
