package io.widthwise.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.files.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A JVM of its own for Hive or Pig, whose jars clash with each other's and with ours. */
final class EngineJvm {
  /** The exit status after Ctrl-C. */
  private static final int INTERRUPTED = 130;

  private static final int SEARCHED_BYTES = 4 << 20;

  private final List<String> options = new ArrayList<>();
  private final List<String> program = new ArrayList<>();
  private final Scratch scratch;
  private final Path log;
  private @Nullable Process process;
  private boolean stopped;
  private boolean failed;

  EngineJvm(String engine, String mainClass, Scratch scratch) throws IOException {
    this.scratch = scratch;
    // A temporary file is its owner's alone, as befits a log that may quote the data.
    log = Files.createTempFile("widthwise-", ".log");
    scratch.beforeDeleting(this::stop);
    program.addAll(List.of("-cp", Installation.classpath(engine), mainClass));
    option("@" + Installation.configuration(engine).resolve("jvm.options"));
    option("-XX:+UseParallelGC");
    property("java.io.tmpdir", Files.createDirectory(scratch.path().resolve("tmp")));
    property("widthwise.log", log);
  }

  Path log() {
    return log;
  }

  EngineJvm option(String option) {
    options.add(option);
    return this;
  }

  EngineJvm property(String name, Object value) {
    return option("-D" + name + "=" + value);
  }

  EngineJvm arguments(List<String> arguments) {
    program.addAll(arguments);
    return this;
  }

  /** Runs in the scratch folder with all output in the log, and throws the cause of a failure. */
  void runBatch() throws IOException {
    // The user's own .hiverc, .pigbootup and Beeline settings must not change a job.
    property("user.home", scratch.path());
    Process started =
        start(
            command()
                .directory(scratch.path().toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile())));
    started.getOutputStream().close();
    if (await(started) != 0) {
      throw new WidthwiseException(
          failed ? Cause.in(endOfLog()) + "\nThe engine's log is in " + log : "Interrupted.");
    }
  }

  /** Runs on the user's terminal and in the user's folder, and gives the exit status. */
  int runShell() throws IOException {
    return await(start(command().inheritIO()));
  }

  /** The same, but Ctrl-C is for the engine alone to act on. */
  int runShellPastControlC() throws IOException {
    Process started = start(command().inheritIO());
    ignoreControlC();
    return await(started);
  }

  /** By reflection, because the compiler's warning about sun.misc cannot be suppressed. */
  private static void ignoreControlC() {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object interrupt = signal.getConstructor(String.class).newInstance("INT");
      Object ignore = handler.getField("SIG_IGN").get(null);
      signal.getMethod("handle", signal, handler).invoke(null, interrupt, ignore);
    } catch (ReflectiveOperationException missing) {
      throw new LinkageError("This JVM cannot handle signals", missing);
    }
  }

  private ProcessBuilder command() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(program);
    return new ProcessBuilder(command);
  }

  private synchronized Process start(ProcessBuilder command) throws IOException {
    if (stopped) {
      throw new WidthwiseException("Interrupted.");
    }
    process = command.start();
    return process;
  }

  private int await(Process started) {
    int status = started.onExit().join().exitValue();
    synchronized (this) {
      failed = status != 0 && status != INTERRUPTED && !stopped;
    }
    return status;
  }

  /** Ends the JVM if it still runs. Its log is kept only after a failure. */
  private synchronized void stop() {
    stopped = true;
    if (process != null) {
      // A moment to restore the terminal. Hive would wait for its running task, however long.
      process.destroy();
      process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
      process.destroyForcibly().onExit().join();
    }
    if (!failed) {
      FileUtils.deleteQuietly(log.toFile());
    }
  }

  private String endOfLog() throws IOException {
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - SEARCHED_BYTES));
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
