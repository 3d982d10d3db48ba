package io.widthwise.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.benchmark.data.DataCache;
import io.widthwise.benchmark.data.Emp;
import io.widthwise.benchmark.data.FixedFile;
import io.widthwise.benchmark.data.HiveDdl;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.List;

/** Generated emp rows with Chinese names, and what a job must make of them. */
final class EmpFile {
  private static final int EMPNO = 0;
  private static final int ENAME = 1;
  private static final int DEPTNO = 7;

  private final FixedFile file;
  private final Path folder;

  EmpFile(int rows, Scratch scratch) {
    file = FixedFile.of(Emp.withChineseNames(rows)).counting("columns", UTF_8);
    folder = file.in(new DataCache(scratch.path("generated")));
  }

  Path path() {
    return Scratch.parts(folder).get(0);
  }

  String layout() {
    return file.layout();
  }

  String create(String table, String location) {
    return "CREATE EXTERNAL TABLE %s %s LOCATION '%s'"
        .formatted(table, HiveDdl.ours("'layout'='" + layout() + "'"), location);
  }

  /** For each department: its number, its size, the sum of its empnos and its last two names. */
  List<String> summary() {
    return file
        .table()
        .generator()
        .get()
        .collect(groupingBy(row -> row.get(DEPTNO)))
        .values()
        .stream()
        .map(EmpFile::summary)
        .toList();
  }

  /** Every record once, and nothing else. */
  void checkCopy(List<String> lines) {
    List<String> original = Scratch.lines(folder);
    List<String> copy = lines.stream().sorted().toList();
    assertThat(copy.size()).isEqualTo(original.size());
    for (int at = 0; at < copy.size(); at++) {
      assertThat(values(copy.get(at))).isEqualTo(values(original.get(at)));
    }
  }

  /** The writer gives whole amounts their two decimals. */
  private static String values(String line) {
    return line.replace(".00", "").replaceAll(" +", " ");
  }

  private static String summary(List<List<String>> department) {
    int size = department.size();
    return "%s\t%d\t%d\t%s,%s"
        .formatted(
            department.get(0).get(DEPTNO),
            size,
            department.stream().mapToLong(row -> Long.parseLong(row.get(EMPNO))).sum(),
            department.get(size - 1).get(ENAME),
            department.get(size - 2).get(ENAME));
  }
}
