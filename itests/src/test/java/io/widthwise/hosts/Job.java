package io.widthwise.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Project;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The shipped scripts, with the example that each of their inputs takes. */
enum Job {
  DEPT_SALARIES(Map.of("dept", "dept.txt", "emp", "emp.txt")),
  LONG_TO_WIDE(Map.of("input", "phrases.tsv")),
  WIDE_TO_LONG(Map.of("input", "ad_requests.tsv"));

  private final Map<String, String> examples;

  Job(Map<String, String> examples) {
    this.examples = examples;
  }

  /** Takes {@code hql} or {@code pig}. */
  Path script(String language) {
    return Project.file(language + "/" + this + "." + language);
  }

  /** The script's parameters. {@code folderFor} puts an example where the host can read it. */
  Map<String, Object> parameters(Function<Path, Object> folderFor, Object output) {
    Map<String, Object> parameters = new HashMap<>(Map.of("output", output));
    examples.forEach(
        (name, file) -> parameters.put(name, folderFor.apply(Project.file("examples/" + file))));
    return parameters;
  }

  void check(List<String> lines) {
    List<String> expected = Project.text("examples/expected/" + this + ".tsv").lines().toList();
    if (this == DEPT_SALARIES) {
      assertThat(lines).containsExactlyElementsOf(expected);
    } else {
      assertThat(lines).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
