package io.widthwise.harness;

import java.util.function.Supplier;

/** The Hive and the Pig that all tests share. Each starts at its first use. */
public final class Engines {
  private static EngineProcess hive;
  private static EngineProcess pig;

  private Engines() {}

  /** A new session on the shared HiveServer2, in a new database, with our functions registered. */
  public static synchronized Hive hive() {
    hive = running(hive, Host::hive);
    return hive.hive();
  }

  public static synchronized Pig pig() {
    pig = running(pig, Host::pig);
    return pig.pig();
  }

  /** The heap is large because each local MapReduce task that fails keeps 100 MB of it for good. */
  private static EngineProcess running(EngineProcess engine, Supplier<Host> host) {
    boolean alive = engine != null && engine.isAlive();
    return alive ? engine : host.get().option("-Xmx2g").forShortWork().start();
  }
}
