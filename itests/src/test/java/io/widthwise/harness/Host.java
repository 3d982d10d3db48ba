package io.widthwise.harness;

import io.widthwise.agent.HiveServerEngine;
import io.widthwise.agent.PigEngine;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How to start one engine: its JDK, classpath, options and adapter. */
public final class Host {
  private final String name;
  private final Class<?> adapter;
  private final List<String> classpath = new ArrayList<>();
  private final List<String> options = new ArrayList<>();
  private Path jdk = Path.of(System.getProperty("java.home"));
  private boolean jarOnClasspath = true;
  private List<String> namespace = List.of();

  public Host(String name, Class<?> adapter) {
    this.name = name;
    this.adapter = adapter;
    options.addAll(List.of("-Xmx512m", "-XX:+UseParallelGC", "-Dfile.encoding=UTF-8"));
  }

  /** HiveServer2 4.0.1 with local Tez. */
  public static Host hive() {
    return new Host("hive-4.0.1", HiveServerEngine.class)
        .hiveSettings()
        .hiveOpens()
        .jarsOf("cli/engines/hive");
  }

  /** Pig 0.18 in local mode. */
  public static Host pig() {
    return new Host("pig-0.18", PigEngine.class).pigSettings().jarsOf("cli/engines/pig");
  }

  /** The embedded Hive's settings, and those that let a session choose local MapReduce. */
  public Host hiveSettings() {
    return classpath(Project.file("cli/engines/hive/conf"))
        .option("-Dhive.exec.submit.local.task.via.child=false")
        .option("-Dhive.exec.counters.pull.interval=50")
        .option("-Dhive.tez.dag.status.check.interval=50ms");
  }

  /** Opens the JDK's packages that Hive reflects on. JDK 8 has no such option. */
  public Host hiveOpens() {
    return option("@" + Project.file("cli/engines/hive/conf/jvm.options"));
  }

  public Host pigSettings() {
    return classpath(Project.file("cli/engines/pig/conf")).option("-Dpig.jobcontrol.sleep=20");
  }

  /** Adds the jars that a Maven module lists in its target/classpath.txt. */
  public Host jarsOf(String module) {
    classpath.add(Project.text(module + "/target/classpath.txt").strip());
    return this;
  }

  public Host classpath(Path entry) {
    classpath.add(entry.toString());
    return this;
  }

  /** Adds a JVM option. A later one overrides an earlier one. */
  public Host option(String option) {
    options.add(option);
    return this;
  }

  public Host jdk(Path home) {
    jdk = home;
    return this;
  }

  /** Leaves out the optimizing compiler, which costs short tests more than it saves them. */
  public Host forShortWork() {
    return option("-XX:TieredStopAtLevel=1");
  }

  /** Keeps the warehouse jar off the classpath, so that only ADD JAR or REGISTER brings it. */
  public Host withoutJar() {
    jarOnClasspath = false;
    return this;
  }

  /** Runs in a network namespace with loopback alone, for a host that listens on every address. */
  public Host isolated() {
    String loopback = "ip link set lo up && hostname localhost && exec \"$@\"";
    namespace = List.of("unshare", "--map-root-user", "--net", "--uts", "sh", "-c", loopback, "sh");
    return this;
  }

  /** Runs in the network namespace of an isolated service. */
  public Host beside(EngineProcess service) {
    String target = "--target=" + service.pid();
    namespace = List.of("nsenter", target, "--user", "--preserve-credentials", "--net", "--uts");
    return this;
  }

  public EngineProcess start() {
    return new EngineProcess(this);
  }

  Path jdk() {
    return jdk;
  }

  boolean hasJar() {
    return jarOnClasspath;
  }

  List<String> command(List<String> placement) {
    List<String> command = new ArrayList<>(namespace);
    command.add(jdk.resolve("bin/java").toString());
    command.addAll(placement);
    command.addAll(options);
    command.addAll(List.of("io.widthwise.agent.Agent", adapter.getName()));
    return command;
  }

  String classpath() {
    List<String> entries = new ArrayList<>(classpath);
    entries.add(Project.file("itests/target/widthwise-itests.jar").toString());
    if (jarOnClasspath) {
      entries.add(Project.jar().toString());
    }
    return String.join(File.pathSeparator, entries);
  }

  @Override
  public String toString() {
    return jarOnClasspath ? name : name + "-added-jar";
  }
}
