package io.widthwise.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs a page's {@code sql}, {@code pig} and {@code sh} blocks in order, in one Hive session and
 * one scratch folder. When the next block is {@code text}, it is what the example must print,
 * blanks aside. Words after a block's language change that:
 *
 * <ul>
 *   <li>{@code fragment}: neither run nor expected;
 *   <li>{@code file=NAME}: saved under that name in the scratch folder;
 *   <li>{@code fails}, on an example: it must fail, and its message must hold the text;
 *   <li>{@code unordered}, on a text: its lines may come in any order.
 * </ul>
 *
 * <p>{@code /data/} in an example stands for the scratch folder.
 */
public final class DocPage {
  private static final String PIG_OUTPUT = "(?im)^\\s*(DUMP|DESCRIBE|STORE)\\s('[^']*'|[^;'])*+;";

  private final String page;
  private final Scratch scratch = new Scratch();
  private final Map<String, String> replacements = new LinkedHashMap<>();
  private Hive hive;
  private String earlierPig = "";

  /** Takes the page's path in the checkout, such as {@code docs/layout.md}. */
  public DocPage(String page) {
    this.page = page;
    replacing("/data/", scratch.path("") + "/");
    for (String folder : List.of("bin", "examples", "hql", "pig", "udfs")) {
      try {
        Files.createSymbolicLink(scratch.path(folder), Project.file(folder));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Runs the examples with this text, such as a path on a cluster, replaced. */
  public DocPage replacing(String text, Object replacement) {
    replacements.put(text, replacement.toString());
    return this;
  }

  /** Copies a file into {@code /data/FOLDER}. */
  public DocPage with(String folder, Path file) {
    scratch.folderWith(folder, file);
    return this;
  }

  /** A test for each example, to return from a {@code @TestFactory}. */
  public Stream<DynamicTest> examples() {
    List<Fence> blocks = Fence.in(Project.text(page));
    List<DynamicTest> tests = new ArrayList<>();
    for (int at = 0; at < blocks.size(); at++) {
      Fence block = blocks.get(at);
      block.file().ifPresent(name -> scratch.write(name, block.text()));
      if (block.isExample()) {
        Optional<Fence> output = blocks.stream().skip(at + 1).findFirst().filter(Fence::isOutput);
        tests.add(dynamicTest(page + ":" + block.line(), () -> check(block, output)));
      }
    }
    assertThat(tests).as("examples in " + page).isNotEmpty();
    return tests.stream().onClose(this::close);
  }

  private void check(Fence example, Optional<Fence> output) {
    String where = page + ":" + example.line();
    List<String> expected = squeezed(output.map(text -> replaced(text.text())).orElse(""));
    Supplier<String> run = () -> run(example, expected);
    if (example.has("fails")) {
      String message = String.join(" ", squeezed(EngineFailure.of(run::get)));
      assertThat(message).as(where).contains(String.join(" ", expected));
      return;
    }
    List<String> printed = squeezed(run.get());
    if (output.isPresent() && output.get().has("unordered")) {
      assertThat(printed).as(where).containsExactlyInAnyOrderElementsOf(expected);
    } else if (output.isPresent()) {
      assertThat(printed).as(where).containsExactlyElementsOf(expected);
    }
  }

  private String run(Fence example, List<String> expected) {
    String text = replaced(example.text());
    return switch (example.language()) {
      case "sql" -> sql(text, expected);
      case "pig" -> pig(text);
      default -> shell(text);
    };
  }

  /** The last statement's rows, under their column names if the page shows those. */
  private String sql(String statements, List<String> expected) {
    if (hive == null) {
      hive = Engines.hive();
    }
    Result result = hive.run(statements);
    String heading =
        String.join(" ", result.columns().stream().map(column -> column.split(" ")[0]).toList());
    return (expected.indexOf(heading) == 0 ? heading + "\n" : "")
        + String.join("\n", result.rows());
  }

  private String pig(String script) {
    String printed = Engines.pig().execute(earlierPig + script).output();
    earlierPig += script.replaceAll(PIG_OUTPUT, "");
    return printed;
  }

  private String shell(String script) {
    Map<String, String> environment =
        Map.of("WIDTHWISE_WAREHOUSE", scratch.path("warehouse").toString());
    Shell shell = Shell.run(script, scratch.path(""), environment);
    if (shell.status() != 0) {
      throw new EngineFailure(shell.output() + shell.errors());
    }
    return shell.output();
  }

  private String replaced(String text) {
    for (Map.Entry<String, String> replacement : replacements.entrySet()) {
      text = text.replace(replacement.getKey(), replacement.getValue());
    }
    return text;
  }

  private static List<String> squeezed(String text) {
    return text.lines()
        .map(line -> line.strip().replaceAll("\\s+", " "))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private void close() {
    if (hive != null) {
      hive.close();
    }
    scratch.close();
  }
}
