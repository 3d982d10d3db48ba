package io.widthwise.cli.engine;

import io.widthwise.cli.files.Scratch;
import java.io.IOException;
import java.util.List;

/** An embedded engine that runs the shipped scripts. */
public enum Engine {
  HIVE("Hive", "hql"),
  PIG("Pig", "pig");

  /** Below this, the JVM's optimizing compiler costs more time than it saves. */
  private static final long SMALL_INPUT_BYTES = 16 << 20;

  private final String title;
  private final String language;

  Engine(String title, String language) {
    this.title = title;
    this.language = language;
  }

  public String title() {
    return title;
  }

  /** The path of a job's script within the installation. */
  public String script(String name) {
    return language + "/" + name + "." + language;
  }

  /** Runs the scripts in turn, with the scratch folder as the working folder. */
  public void run(List<ScriptCall> calls, Scratch scratch, long inputBytes) throws IOException {
    EngineJvm jvm = this == HIVE ? Hive.batch(calls, scratch) : Pig.batch(calls, scratch);
    if (inputBytes < SMALL_INPUT_BYTES) {
      jvm.option("-XX:TieredStopAtLevel=1");
    }
    jvm.runBatch();
  }
}
