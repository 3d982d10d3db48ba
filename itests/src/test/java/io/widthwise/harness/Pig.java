package io.widthwise.harness;

import io.widthwise.agent.Request.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs Pig Latin, each script on its own. Whatever fails throws {@link EngineFailure}. */
public final class Pig {
  private final EngineProcess engine;
  private final String preamble;

  Pig(EngineProcess engine, String preamble) {
    this.engine = engine;
    this.preamble = preamble;
  }

  /** Computes the script's last alias. */
  public Result run(String script) {
    return engine.ask(Kind.ROWS, List.of(preamble + script));
  }

  /** The last alias's rows, with tabs between values and {@code NULL} for a missing one. */
  public List<String> rows(String script) {
    return run(script).rows();
  }

  /** The last alias's schema as DESCRIBE shows it. No job runs. */
  public String schema(String script) {
    return engine.ask(Kind.SCHEMA, List.of(preamble + script)).output();
  }

  /** The message of the failure that computing the last alias must end in. */
  public String error(String script) {
    return EngineFailure.of(() -> run(script));
  }

  /** Runs a script that has its own STORE, DUMP or DESCRIBE, as the pig command does. */
  public Result execute(String script) {
    try (Scratch scratch = new Scratch()) {
      return execute(scratch.write("script.pig", script), Map.of());
    }
  }

  /** Runs a script file, unchanged, as the pig command does. */
  public Result execute(Path script, Map<String, ?> parameters) {
    List<String> arguments = new ArrayList<>();
    if (!preamble.isEmpty()) {
      arguments.add("-Dpig.additional.jars=" + Project.jar());
    }
    parameters.forEach((key, value) -> arguments.addAll(List.of("-p", key + "=" + value)));
    arguments.addAll(List.of("-f", script.toString()));
    return engine.ask(Kind.CLIENT, arguments);
  }
}
