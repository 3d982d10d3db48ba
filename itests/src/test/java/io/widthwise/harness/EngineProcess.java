package io.widthwise.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.widthwise.agent.Reply;
import io.widthwise.agent.Request;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A running engine in a JVM of its own. Its log is in itests/target/logs. */
public final class EngineProcess implements AutoCloseable {
  private static final int MINUTES_FOR_A_REQUEST = 15;

  private final Host host;
  private final Scratch home = new Scratch();
  private final File log;
  private final Process process;
  private final ObjectOutputStream requests;
  private final ObjectInputStream replies;

  EngineProcess(Host host) {
    this.host = host;
    try {
      Path logs = Files.createDirectories(Project.file("itests/target/logs"));
      log = Files.createTempFile(logs, host + "-", ".log").toFile();
      ProcessBuilder builder = new ProcessBuilder(host.command(placement()));
      builder.environment().put("CLASSPATH", host.classpath());
      builder.environment().put("JAVA_HOME", host.jdk().toString());
      builder.environment().put("LC_ALL", "C.UTF-8");
      process =
          builder.directory(home.path("").toFile()).redirectError(Redirect.appendTo(log)).start();
      Runtime.getRuntime().addShutdownHook(new Thread(this::close));
      requests = new ObjectOutputStream(process.getOutputStream());
      replies = new ObjectInputStream(process.getInputStream());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start " + host + ": see itests/target/logs", e);
    }
  }

  /** A new session in a new database, with our functions registered. */
  public Hive hive() {
    Hive hive = connect().inNewDatabase();
    if (!host.hasJar()) {
      hive.run("ADD JAR " + Project.jar().toUri());
    }
    if (Files.exists(Project.file("hql/functions.hql"))) {
      hive.run(Project.text("hql/functions.hql"));
    }
    return hive;
  }

  /** A new session in which nothing has been run. */
  public Hive connect() {
    return new Hive(this);
  }

  public Pig pig() {
    return new Pig(this, host.hasJar() ? "" : "REGISTER '" + Project.jar() + "'; ");
  }

  /** Has a service run a main class, and waits until this port is open. */
  public EngineProcess serve(int port, String commandLine) {
    ask(Request.Kind.SERVE, List.of((port + " " + commandLine).split(" ")));
    return this;
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** For attaching a profiler. */
  public long pid() {
    return process.pid();
  }

  synchronized Result ask(Request.Kind kind, List<String> arguments) {
    long logStart = log.length();
    CompletableFuture<Void> watchdog = new CompletableFuture<>();
    watchdog.completeOnTimeout(null, MINUTES_FOR_A_REQUEST, TimeUnit.MINUTES).thenRun(this::close);
    try {
      requests.writeObject(new Request(kind, arguments));
      requests.reset();
      requests.flush();
      Reply reply = (Reply) replies.readObject();
      if (reply.error() == null) {
        return new Result(reply);
      }
      // Local MapReduce has no task diagnostics: a task's exception is only in the log.
      boolean causeIsInLog = kind != Request.Kind.SQL || reply.error().contains("MapRedTask");
      throw new EngineFailure(reply.error() + (causeIsInLog ? causesSince(logStart) : ""));
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(host + " stopped: see " + log, e);
    } finally {
      watchdog.cancel(false);
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
    home.close();
  }

  private List<String> placement() throws IOException {
    return List.of(
        "-Djava.io.tmpdir=" + Files.createDirectory(home.path("tmp")),
        "-Duser.home=" + home.path(""),
        "-Dderby.system.home=" + home.path("derby"),
        "-Dwidthwise.tables=" + home.path("tables"),
        "-Dwidthwise.log=" + log);
  }

  private String causesSince(long offset) throws IOException {
    try (InputStream text = new FileInputStream(log)) {
      text.skipNBytes(offset);
      return new String(text.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("\t") && !line.contains("] INFO "))
          .distinct()
          .collect(joining("\n", "\nThe log says:\n", ""));
    }
  }
}
