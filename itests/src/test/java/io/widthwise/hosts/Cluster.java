package io.widthwise.hosts;

import static java.util.stream.Collectors.joining;

import io.widthwise.agent.HiveServerEngine;
import io.widthwise.agent.PigEngine;
import io.widthwise.agent.Service;
import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import io.widthwise.harness.Project;
import java.io.File;

/** HDFS and YARN in a network namespace of their own, and the engines that run jobs on them. */
final class Cluster implements AutoCloseable {
  private static final int HISTORY_PORT = 10020;
  private static final String MAIN =
      "org.apache.hadoop.mapreduce.MiniHadoopClusterManager -format -nnport 8020 -rmport 8032";

  private final EngineProcess services =
      configured(new Host("cluster", Service.class), "itests/hosts/cluster")
          .option("-Xmx1g")
          .withoutJar()
          .isolated()
          .start()
          .serve(HISTORY_PORT, MAIN + " -jhsport " + HISTORY_PORT);

  /** HiveServer2 with Tez on YARN. */
  Host hive() {
    return configured(new Host("cluster-hive", HiveServerEngine.class), "cli/engines/hive")
        .option("-Dwidthwise.task.classpath=" + taskClasspath("cli/engines/hive"))
        .option(
            "-Dlog4j2.configurationFile=" + Project.file("cli/engines/hive/conf/log4j2.properties"))
        .beside(services);
  }

  /** Pig 0.17 on MapReduce. The published jar of 0.18 lacks classes that it needs on a cluster. */
  Host pig() {
    return configured(new Host("cluster-pig", PigEngine.class), "itests/hosts/pig-0.17")
        .option("-Dwidthwise.task.classpath=" + taskClasspath("itests/hosts/cluster"))
        .option("-Dexectype=mapreduce")
        .beside(services);
  }

  @Override
  public void close() {
    services.close();
  }

  private static Host configured(Host host, String module) {
    String opens =
        Project.text("cli/engines/hive/conf/jvm.options")
            .lines()
            .filter(line -> line.startsWith("-"))
            .collect(joining(" "));
    return host.classpath(Project.file("itests/hosts/cluster/conf"))
        .pigSettings()
        .jarsOf(module)
        .hiveOpens()
        .forShortWork()
        .option("-Dwidthwise.task.classpath=")
        .option(
            "-Dwidthwise.task.options=-Xmx400m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC " + opens);
  }

  private static String taskClasspath(String module) {
    return Project.file("itests/target/widthwise-itests.jar")
        + File.pathSeparator
        + Project.text(module + "/target/classpath.txt").strip();
  }
}
