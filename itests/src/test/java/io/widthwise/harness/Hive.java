package io.widthwise.harness;

import io.widthwise.agent.Request.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** One SQL session, on Hive or on Spark. Whatever fails throws {@link EngineFailure}. */
public final class Hive implements AutoCloseable {
  private static final AtomicInteger SESSIONS = new AtomicInteger();

  private final EngineProcess engine;
  private final String name = "session" + SESSIONS.incrementAndGet();

  Hive(EngineProcess engine) {
    this.engine = engine;
  }

  /** Runs statements separated by semicolons, and returns what the last one gave. */
  public Result run(String sql) {
    Result last = null;
    for (String statement : Statements.of(sql)) {
      last = engine.ask(Kind.SQL, List.of(name, statement));
    }
    return last;
  }

  /** The last statement's rows, with tabs between values and {@code NULL} for a missing one. */
  public List<String> rows(String sql) {
    return run(sql).rows();
  }

  /** The message of the failure that these statements must end in. */
  public String error(String sql) {
    return EngineFailure.of(() -> run(sql));
  }

  /** Runs this session's later jobs on local MapReduce. */
  public Hive onMapReduce() {
    run("SET hive.execution.engine=mr; SET mapreduce.framework.name=local");
    return this;
  }

  /** Runs Beeline against the same server, in a session of its own. */
  public Result beeline(String... arguments) {
    return engine.ask(Kind.CLIENT, List.of(arguments));
  }

  /** Runs a script through Beeline, after hql/functions.hql. */
  public Result beeline(Path script, Map<String, ?> variables) {
    List<String> arguments = new ArrayList<>(List.of("--silent=true", "--outputformat=tsv2"));
    variables.forEach((key, value) -> arguments.addAll(List.of("--hivevar", key + "=" + value)));
    arguments.addAll(List.of("-i", Project.file("hql/functions.hql").toString()));
    arguments.addAll(List.of("-f", script.toString()));
    return engine.ask(Kind.CLIENT, arguments);
  }

  @Override
  public void close() {
    if (engine.isAlive()) {
      engine.ask(Kind.CLOSE, List.of(name));
    }
  }

  Hive inNewDatabase() {
    run("CREATE DATABASE " + name + "; USE " + name);
    return this;
  }
}
