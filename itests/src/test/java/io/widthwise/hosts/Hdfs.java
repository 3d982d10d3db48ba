package io.widthwise.hosts;

import io.widthwise.harness.Hive;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** The cluster's files. Only the engines share its network, so a Hive session carries them. */
record Hdfs(Hive hive) {
  /** A path that does not exist yet. */
  static String fresh() {
    return "hdfs://localhost:8020/tests/" + UUID.randomUUID();
  }

  /** Copies a local file into a new folder, and returns that. */
  String folderWith(Path file) {
    String folder = fresh();
    hive.run("dfs -mkdir -p %s; dfs -put %s %1$s".formatted(folder, file.toUri()));
    return folder;
  }

  List<String> lines(String folder) {
    try (Scratch local = new Scratch()) {
      hive.run("dfs -get " + folder + " " + local.path("copy").toUri());
      return Scratch.lines(local.path("copy"));
    }
  }
}
