package io.widthwise.itests.cli;

import static io.widthwise.itests.cli.Spools.dept;
import static io.widthwise.itests.cli.Spools.emp;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineFailure;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class DeptSalariesIT {
  @AutoClose private final Scratch scratch = new Scratch();

  @ParameterizedTest
  @EnumSource
  void givesTheExpectedLinesForTheExamples(JobEngine engine) {
    copyExamples();
    assertThat(run(engine))
        .isEqualTo(Project.text("examples/expected/dept_salaries.tsv").lines().toList());
    assertThat(scratch.path("new/output/_SUCCESS")).exists();
  }

  @ParameterizedTest
  @EnumSource
  void isRightOnAwkwardSpools(JobEngine engine) {
    scratch.write(
        "dept/windows.txt",
        ("\uFEFF" + dept(100, "SALES") + dept(30, "SALES") + dept(9, "研究部")).replace("\n", "\r\n"));
    scratch.write("dept/more.txt", dept(40, "UNPAID") + dept(50, "EMPTY") + dept(30, "SALES"));
    scratch.write("emp/rich.txt", emp("RICH", "9999999", "100").repeat(300));
    scratch.write(
        "emp/windows.txt",
        ("\uFEFF" + emp("欧阳小明", "1000.75", "9") + emp("张三", "2001", "9") + emp("李四", "", "9"))
            .replace("\n", "\r\n"));
    scratch.write(
        "emp/tabs.txt",
        Spools.withTabs(emp("TAB", "801", "30").replace("17-12月-80", "17-DEC-80 ")));
    scratch.write(
        "emp/spool.txt",
        "SQL> select * from emp;\n\n"
            + Spools.EMP_HEADING
            + emp("PAGED", "800", "30").repeat(8)
            + "\n"
            + Spools.EMP_HEADING
            + emp("IDLE", "", "40")
            + emp("LOST", "100", "77")
            + emp("STRAY", "200", "777")
            + emp("NOWHERE", "302", "")
            + "\n12 rows selected.\n\nSQL> spool off\n");

    assertThat(run(engine))
        .containsExactly(
            "研究部\t3\t1500",
            "SALES\t9\t800",
            "UNPAID\t1\t--",
            "EMPTY\t0\t--",
            "SALES\t300\t9999999",
            "(unknown)\t3\t200");
  }

  @ParameterizedTest
  @EnumSource
  void aBadSalaryFailsTheJobAndLeavesNoMarkOfSuccess(JobEngine engine) {
    copyExamples();
    scratch.write("emp/bad.txt", emp("SMITH", "80 0", "20"));
    assertThat(EngineFailure.of(() -> run(engine))).contains("bad.txt", "sal", "80 0");
    assertThat(scratch.path("new/output/_SUCCESS")).doesNotExist();
  }

  @Test
  void leavesTablesAsTheyWere() {
    copyExamples();
    try (Hive hive = Engines.hive()) {
      hive.run("CREATE TABLE dept_salaries_emp (mine int)");
      hive.run(script());
      assertThat(hive.rows("SHOW TABLES")).containsExactly("dept_salaries_emp");
      assertThat(hive.run("SELECT * FROM dept_salaries_emp").columns())
          .singleElement()
          .asString()
          .contains("mine");
    }
    assertThat(scratch.path("emp/emp.txt")).exists();
  }

  @Test
  void theEmployeesAreScannedAndGroupedInBatches() {
    copyExamples();
    String upToTheQuery = script().substring(0, script().indexOf("dfs -touchz"));
    try (Hive hive = Engines.hive()) {
      String plan =
          String.join(
              "\n",
              hive.rows(
                  upToTheQuery.replace(
                      "WITH totals", "EXPLAIN VECTORIZATION OPERATOR WITH totals")));
      assertThat(plan.split("\\n {8}(?=Map \\d|Reducer \\d)"))
          .filteredOn(
              vertex ->
                  vertex.contains("VectorUDAFCountStar")
                      || vertex.contains("alias: dept_salaries_emp"))
          .singleElement()
          .asString()
          .contains("io.widthwise.hive.FixedWidthInputFormat", "VectorGroupByOperator")
          .contains("Execution mode: vectorized", "vectorized: true");
    }
  }

  private void copyExamples() {
    scratch.folderWith("dept", Project.file("examples/dept.txt"));
    scratch.folderWith("emp", Project.file("examples/emp.txt"));
  }

  private Map<String, Path> parameters() {
    return Map.of(
        "dept",
        scratch.path("dept"),
        "emp",
        scratch.path("emp"),
        "output",
        scratch.path("new/output"));
  }

  private String script() {
    String script = Project.text("hql/dept_salaries.hql");
    for (Map.Entry<String, Path> parameter : parameters().entrySet()) {
      script =
          script.replace("${hivevar:" + parameter.getKey() + "}", parameter.getValue().toString());
    }
    return script;
  }

  private List<String> run(JobEngine engine) {
    engine.run("dept_salaries", parameters());
    return Scratch.lines(scratch.path("new/output"));
  }
}
