package io.widthwise.hosts;

import static io.widthwise.hosts.TableChecks.BATCHES;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.fault.HiveFault;
import io.widthwise.fault.PigFault;
import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Pig;
import io.widthwise.harness.Project;
import io.widthwise.harness.Result;
import io.widthwise.harness.Scratch;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Hive on Tez and Pig on MapReduce, in YARN's containers, on an HDFS file of many blocks. */
@Tag("hosts")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClusterIT {
  private static final int ROWS = 30_000;

  private static final String SUMMARY =
      "SELECT deptno, count(*), sum(empno), list_agg(ename, ',', empno, 'desc limit=2') FROM %s GROUP BY deptno";

  @AutoClose private final Scratch scratch = new Scratch();
  @AutoClose private final Cluster cluster = new Cluster();

  /** As bin/hive treats auxlib: the jar is on the classpath, and among those sent to tasks. */
  @AutoClose
  private final EngineProcess auxlib =
      cluster.hive().option("-Dhive.aux.jars.path=" + Project.jar().toUri()).start();

  private final Hive hive = auxlib.hive();
  private final Hdfs hdfs = new Hdfs(hive);
  private final EmpFile emp = new EmpFile(ROWS, scratch);
  private final String input = hdfs.folderWith(emp.path());

  @BeforeAll
  void declare() {
    hive.run("CREATE TEMPORARY FUNCTION fault AS '" + HiveFault.class.getName() + "'");
    hive.run(emp.create("emp", input));
  }

  @Test
  void auxlibReadsBatchesInSeveralTasks() {
    Result result = hive.run(SUMMARY.formatted("emp"));
    assertThat(result.rows()).containsExactlyInAnyOrderElementsOf(emp.summary());
    assertThat(result.counter("TOTAL_LAUNCHED_TASKS")).isGreaterThan(3);
    assertThat(plan(hive)).contains(BATCHES);
  }

  @Test
  void addJarAndPermanentFunctionsGiveTheSameRowsOnASecondConnection() {
    String jar = hdfs.folderWith(Project.jar()) + "/widthwise.jar";
    try (EngineProcess bare = cluster.hive().withoutJar().start();
        Hive first = bare.connect();
        Hive second = bare.connect()) {
      assertThat(first.error(emp.create("emp", input))).contains("io.widthwise.hive.FixedWidth");
      first.beeline("--hivevar", "jar=" + jar, "-f", Project.file("hql/install.hql").toString());
      first.run("ADD JAR " + jar + ";" + emp.create("emp", input));

      assertThat(second.rows("SELECT split_rows('a|b', '|')")).containsExactly("a", "b");
      second.run("ADD JAR " + jar);
      assertThat(second.rows(SUMMARY.formatted("emp")))
          .containsExactlyInAnyOrderElementsOf(emp.summary());

      assertThat(plan(second)).doesNotContain(BATCHES);
    }
  }

  @Test
  void hiveRetriesAReadThatFailsPartWay() {
    String source = "(SELECT %s AS empno, ename, deptno FROM emp) faulty";
    Result result = hive.run(SUMMARY.formatted(source.formatted(fault("hive-read"))));
    assertThat(result.counter("NUM_FAILED_TASKS")).isEqualTo(1);
    assertThat(result.rows()).containsExactlyInAnyOrderElementsOf(emp.summary());
  }

  @Test
  void hiveRetriesAWriteWhoseJvmDiesPartWay() {
    String output = Hdfs.fresh();
    hive.run(emp.create("copied", output));
    Result result =
        hive.run(
            "INSERT INTO copied SELECT %s, ename, job, mgr, hiredate, sal, comm, deptno FROM emp"
                .formatted(fault("hive-halt")));
    assertThat(result.counter("NUM_FAILED_TASKS")).isEqualTo(1);
    emp.checkCopy(hdfs.lines(output));
  }

  @ParameterizedTest
  @EnumSource
  void beelineRunsTheJob(Job job) {
    String output = Hdfs.fresh();
    hive.beeline(job.script("hql"), job.parameters(hdfs::folderWith, output));
    job.check(hdfs.lines(output));
  }

  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  class OnMapReduce {
    @AutoClose private final EngineProcess engine = cluster.pig().withoutJar().start();
    private final Pig pig = engine.pig();

    /** One job copies the file and summarizes it. One attempt throws, and another one dies. */
    @Test
    void pigRetriesAReadAndAWriteThatFailPartWay() {
      String copy = Hdfs.fresh();
      String summary = Hdfs.fresh();
      String script =
          """
          SET pig.maxCombinedSplitSize 1400000;
          DEFINE Fault %s;
          DEFINE Latest io.widthwise.pig.ListAgg(',', 'desc limit=2');
          emp = LOAD '%s' USING io.widthwise.pig.FixedWidthLoader('%3$s');
          faulty = FOREACH emp GENERATE Fault(Fault(empno, %4$d, '%5$s'), %6$d, '%7$s') AS empno, ename ..;
          STORE faulty INTO '%8$s' USING io.widthwise.pig.FixedWidthStorer('%3$s');
          summary = FOREACH (GROUP faulty BY deptno) GENERATE
            group, COUNT(faulty), SUM(faulty.empno), Latest(faulty.(ename, empno));
          STORE summary INTO '%9$s';
          """
              .formatted(
                  PigFault.class.getName(),
                  input,
                  emp.layout(),
                  ROWS / 4,
                  scratch.path("pig-throw"),
                  ROWS * 3 / 4,
                  scratch.path("pig-halt"),
                  copy,
                  summary);
      Result result = pig.execute(script);
      assertThat(result.counter("NUM_FAILED_MAPS")).isEqualTo(2);
      assertThat(result.counter("TOTAL_LAUNCHED_MAPS")).isGreaterThan(3);
      emp.checkCopy(hdfs.lines(copy));
      assertThat(hdfs.lines(summary)).containsExactlyInAnyOrderElementsOf(emp.summary());
    }

    @ParameterizedTest
    @EnumSource
    void pigRunsTheJob(Job job) {
      String output = Hdfs.fresh();
      pig.execute(job.script("pig"), job.parameters(hdfs::folderWith, output));
      job.check(hdfs.lines(output));
    }
  }

  private String fault(String marker) {
    return "fault(empno, %d, '%s')".formatted(ROWS / 2, scratch.path(marker));
  }

  private static String plan(Hive session) {
    String query = "EXPLAIN VECTORIZATION SELECT deptno, sum(sal) FROM emp GROUP BY deptno";
    return String.join("\n", session.rows(query));
  }
}
