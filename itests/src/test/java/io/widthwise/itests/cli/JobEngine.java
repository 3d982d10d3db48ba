package io.widthwise.itests.cli;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.Map;

/** Runs a shipped script, unchanged: by Beeline against HiveServer2, or by Pig. */
enum JobEngine {
  HIVE,
  PIG;

  void run(String job, Map<String, Path> parameters) {
    if (this == PIG) {
      // A copy, because the tests' Pig logs in a mode that leaves a file beside the script.
      try (Scratch scratch = new Scratch()) {
        String script = "pig/" + job + ".pig";
        Engines.pig().execute(scratch.write(script, Project.text(script)), parameters);
      }
      return;
    }
    try (Hive hive = Engines.hive()) {
      hive.beeline(Project.file("hql/" + job + ".hql"), parameters);
    }
  }
}
