package io.widthwise.hosts;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Host;
import io.widthwise.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every host that speaks Hive's SQL must do. A subclass says only how its host differs. */
@Tag("hosts")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SqlSuite implements TableChecks, FunctionChecks {
  private final Scratch scratch = new Scratch();
  private EngineProcess engine;
  private Hive hive;

  abstract Host host();

  /** Runs a shipped script. Hosts with no server for Beeline take its statements one by one. */
  void runScript(Path script, Map<String, Object> variables) throws IOException {
    hive.beeline(script, variables);
  }

  @BeforeAll
  void start() {
    engine = host().option(Samples.ZONE).forShortWork().start();
    hive = engine.hive();
    create("types", Samples.TYPES_LAYOUT, Samples.TYPES);
    create("sales", Samples.SALES_LAYOUT, Samples.SALES);
  }

  @AfterAll
  void stop() {
    if (engine != null) {
      engine.close();
    }
    scratch.close();
  }

  @Override
  public Hive hive() {
    return hive;
  }

  @Override
  public Scratch scratch() {
    return scratch;
  }

  @ParameterizedTest
  @EnumSource
  void runsTheJob(Job job) throws IOException {
    Path output = scratch.path(job + "-output");
    runScript(
        job.script("hql"),
        job.parameters(file -> scratch.folderWith(file.getFileName().toString(), file), output));
    job.check(Scratch.lines(output));
  }

  static String filledIn(Path script, Map<String, Object> variables) throws IOException {
    String text = Files.readString(script);
    for (Map.Entry<String, Object> variable : variables.entrySet()) {
      text = text.replace("${hivevar:" + variable.getKey() + "}", variable.getValue().toString());
    }
    return text;
  }
}
