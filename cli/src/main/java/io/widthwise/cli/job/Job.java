package io.widthwise.cli.job;

import io.widthwise.cli.engine.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A script that ships in both {@code hql/} and {@code pig/}. */
public enum Job {
  DEPT_SALARIES(List.of("dept", "emp"), List.of("dept.txt", "emp.txt")),
  LONG_TO_WIDE(List.of("input"), List.of("phrases.tsv")),
  WIDE_TO_LONG(List.of("input"), List.of("ad_requests.tsv"));

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> inputs;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> examples;

  Job(List<String> inputs, List<String> examples) {
    this.inputs = inputs;
    this.examples = examples;
  }

  /** The script's parameters that name an input, in the order of the command line. */
  List<String> inputs() {
    return inputs;
  }

  public List<Path> examples() {
    return examples.stream().map(name -> Installation.file("examples/" + name)).toList();
  }

  public String scriptName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name that users type. */
  @Override
  public String toString() {
    return scriptName().replace('_', '-');
  }
}
