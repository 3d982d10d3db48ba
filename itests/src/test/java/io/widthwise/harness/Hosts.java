package io.widthwise.harness;

import io.widthwise.agent.HiveDriverEngine;
import io.widthwise.agent.HiveServerEngine;
import io.widthwise.agent.PigEngine;
import io.widthwise.agent.Service;
import io.widthwise.agent.SparkEngine;
import java.nio.file.Path;
import java.util.Objects;

/** The hosts that the Maven profile {@code hosts} provides. */
public final class Hosts {
  private static final int METASTORE_PORT = 9083;

  private Hosts() {}

  /** Its HiveServer2 listens on every address, whatever it is told. */
  public static Host hive31() {
    return host("hive-3.1", HiveServerEngine.class)
        .jdk(jdk(8))
        .isolated()
        .hiveSettings()
        .option("-Dhive.execution.engine=mr")
        // On MapReduce, its hook for re-execution fails and hides the first error.
        .option("-Dhive.query.reexecution.enabled=false");
  }

  /** Hive 4.0.1's metastore, which serves the later versions too. */
  public static EngineProcess startMetastore() {
    return new Host("metastore", Service.class)
        .isolated()
        .hiveSettings()
        .hiveOpens()
        .jarsOf("cli/engines/hive")
        .forShortWork()
        .start()
        .serve(METASTORE_PORT, "org.apache.hadoop.hive.metastore.HiveMetaStore");
  }

  public static Host hive41(EngineProcess metastore) {
    return hiveDriver("hive-4.1", metastore);
  }

  public static Host hive42(EngineProcess metastore) {
    return hiveDriver("hive-4.2", metastore).jdk(jdk(25));
  }

  public static Host pig17() {
    return host("pig-0.17", PigEngine.class).jdk(jdk(8)).pigSettings();
  }

  public static Host spark35() {
    return spark("spark-3.5");
  }

  public static Host spark40() {
    return spark("spark-4.0");
  }

  private static Host hiveDriver(String module, EngineProcess metastore) {
    return host(module, HiveDriverEngine.class)
        .beside(metastore)
        .hiveSettings()
        .hiveOpens()
        .option("-Dhive.metastore.uris=thrift://localhost:" + METASTORE_PORT);
  }

  /** Spark refuses a heap as small as the others'. */
  private static Host spark(String module) {
    return host(module, SparkEngine.class)
        .hiveOpens()
        .option("--add-opens=java.base/java.lang.invoke=ALL-UNNAMED")
        .option("--add-opens=java.base/sun.util.calendar=ALL-UNNAMED")
        .option("-Xmx1g")
        .option("-Dspark.master=local[1]")
        .option("-Dspark.driver.host=127.0.0.1")
        .option("-Dspark.driver.bindAddress=127.0.0.1")
        .option("-Dspark.ui.enabled=false")
        .option("-Dspark.sql.shuffle.partitions=1")
        .option(
            "-Dlog4j2.configurationFile="
                + Project.file("cli/engines/hive/conf/log4j2.properties"));
  }

  private static Host host(String module, Class<?> adapter) {
    return new Host(module, adapter).jarsOf("itests/hosts/" + module);
  }

  private static Path jdk(int version) {
    String property = "widthwise.jdk" + version;
    String missing = "Name the home of a JDK %d with -D%s=FOLDER".formatted(version, property);
    return Path.of(Objects.requireNonNull(System.getProperty(property), missing));
  }
}
