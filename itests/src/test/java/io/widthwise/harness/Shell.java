package io.widthwise.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How a bash script ended, and what it printed. */
public record Shell(int status, String output, String errors) {
  /** Runs a script that stops at its first failing command. */
  public static Shell run(String script, Path folder, Map<String, String> environment) {
    try (Scratch streams = new Scratch()) {
      ProcessBuilder builder = new ProcessBuilder("bash", "-eo", "pipefail", "-c", script);
      builder.environment().put("LC_ALL", "C.UTF-8");
      builder.environment().putAll(environment);
      Process process =
          builder
              .directory(folder.toFile())
              .redirectInput(streams.write("in", "").toFile())
              .redirectOutput(streams.path("out").toFile())
              .redirectError(streams.path("err").toFile())
              .start();
      try {
        process.onExit().orTimeout(10, TimeUnit.MINUTES).join();
      } finally {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
      return new Shell(
          process.exitValue(),
          Files.readString(streams.path("out")),
          Files.readString(streams.path("err")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
