package io.widthwise.cli.engine;

import io.widthwise.cli.files.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Starts Pig. */
public final class Pig {
  private Pig() {}

  public static int openShell(List<String> arguments) throws IOException {
    try (Scratch scratch = new Scratch()) {
      return pig(scratch).arguments(arguments).runShell();
    }
  }

  static EngineJvm batch(List<ScriptCall> calls, Scratch scratch) throws IOException {
    EngineJvm jvm = pig(scratch).property("pig.temp.dir", scratch.path());
    for (ScriptCall call : calls) {
      jvm.arguments(List.of("-stop_on_failure")).arguments(call.arguments("-param"));
    }
    return jvm;
  }

  /** These are all properties, so that the user's own arguments override them. */
  private static EngineJvm pig(Scratch scratch) throws IOException {
    // Pig cannot register a jar whose path holds a space.
    Path jar = Files.copy(Installation.jar(), scratch.path().resolve("widthwise.jar"));
    // By name, because Pig's classes are not in this JVM.
    EngineJvm jvm = new EngineJvm("pig", "io.widthwise.cli.engine.QuietPig", scratch);
    return jvm.property("exectype", "local")
        .property("pig.additional.jars.uris", jar.toUri())
        .property("log4jconf", Installation.configuration("pig").resolve("log4j.properties"))
        .property("pig.logfile", jvm.log())
        .property("hadoop.tmp.dir", scratch.path().resolve("hadoop"))
        .property("mapreduce.jobtracker.staging.root.dir", scratch.path().resolve("staging"));
  }
}
