package io.widthwise.itests.cli;

import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import io.widthwise.harness.Shell;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A shell in an empty folder, with {@code widthwise} on its path and its own temporary folder. */
final class Terminal implements AutoCloseable {
  private static final String FOLDER = "my folder";
  private static final String TEMPORARY = "tmp";

  private final Scratch scratch = new Scratch();

  Terminal() {
    scratch.path(FOLDER).toFile().mkdir();
    scratch.path(TEMPORARY).toFile().mkdir();
  }

  Shell run(String script) {
    return Shell.run(
        script,
        scratch.path(FOLDER),
        Map.of(
            "PATH", Project.file("bin") + File.pathSeparator + System.getenv("PATH"),
            "ROOT", Project.file("").toString(),
            "TMPDIR", scratch.path(TEMPORARY).toString(),
            "WIDTHWISE_WAREHOUSE", scratch.path("my warehouse").toString()));
  }

  Path path(String name) {
    return scratch.path(FOLDER).resolve(name);
  }

  Path write(String name, String text) {
    return scratch.write(FOLDER + "/" + name, text);
  }

  Path write(String name, byte[] bytes) {
    return scratch.write(FOLDER + "/" + name, bytes);
  }

  List<String> files() {
    return List.of(scratch.path(FOLDER).toFile().list());
  }

  List<String> temporaryFiles() {
    return List.of(scratch.path(TEMPORARY).toFile().list());
  }

  @Override
  public void close() {
    scratch.close();
  }
}
