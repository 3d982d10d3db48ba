package io.widthwise.cli.engine;

import io.widthwise.cli.files.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Starts Beeline, with Hive and Tez in the same JVM. */
public final class Hive {
  /** Without a database in the URL, the embedded driver drops --hivevar. */
  private static final List<String> EMBEDDED = List.of("-u", "jdbc:hive2:///default");

  private Hive() {}

  /** Beeline on the user's lasting warehouse, or on the server that the arguments name. */
  public static int openShell(List<String> arguments) throws IOException {
    try (Scratch scratch = new Scratch()) {
      if (arguments.contains("-u")) {
        // A server can cancel a query and go on. Local Tez cannot, so there Ctrl-C ends the
        // session.
        return beeline(scratch, scratch.path()).arguments(arguments).runShellPastControlC();
      }
      try (Warehouse warehouse = Warehouse.lock()) {
        return beeline(scratch, warehouse.path())
            .arguments(EMBEDDED)
            .arguments(arguments)
            .runShell();
      }
    }
  }

  static EngineJvm batch(List<ScriptCall> calls, Scratch scratch) throws IOException {
    EngineJvm jvm =
        beeline(scratch, scratch.path())
            .property("javax.jdo.option.ConnectionURL", "jdbc:derby:memory:metastore;create=true");
    for (ScriptCall call : calls) {
      jvm.arguments(EMBEDDED).arguments(call.arguments("--hivevar"));
    }
    return jvm;
  }

  private static EngineJvm beeline(Scratch scratch, Path warehouse) throws IOException {
    // By name, because Beeline's classes are not in this JVM.
    return new EngineJvm("hive", "io.widthwise.cli.engine.QuietBeeline", scratch)
        .property("derby.system.home", warehouse)
        .property("widthwise.tables", warehouse.resolve("tables"))
        .property("hive.exec.pre.hooks", "io.widthwise.cli.engine.FreshReadState")
        .property("hive.server2.logging.operation.enabled", false)
        .property("hive.server2.global.init.file.location", Installation.file("hql/functions.hql"));
  }
}
