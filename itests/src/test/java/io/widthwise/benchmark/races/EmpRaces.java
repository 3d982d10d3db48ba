package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Emp;
import io.widthwise.benchmark.data.FixedFile;
import java.nio.charset.Charset;
import java.util.List;

/** Scanning and grouping emp rows in Hive. */
final class EmpRaces {
  static final int ROWS = 5_000_000;
  static final String BY_DEPARTMENT = "SELECT deptno, count(*), sum(sal) FROM %s GROUP BY deptno";
  static final String BY_NAME = largestGroups("ename");

  private EmpRaces() {}

  static List<Event> list() {
    return List.of(
        new Event("hive-emp-few", "Hive: group emp rows, 40 groups", EmpRaces::fewGroups),
        new Event(
            "hive-emp-many",
            "Hive: group emp rows, 100,000 groups",
            bench -> group(bench, largestGroups("mgr"), ascii(bench)).withFloor().race()),
        new Event(
            "hive-emp-skewed",
            "Hive: group emp rows, skewed names",
            bench -> group(bench, BY_NAME, ascii(bench)).withFloor().race()),
        new Event(
            "hive-emp-chinese",
            "Hive: group emp rows, Chinese names in UTF-8",
            bench -> group(bench, BY_NAME, chinese(bench)).withFloor().race()),
        new Event(
            "hive-emp-gbk",
            "Hive: group emp rows, Chinese names in GBK",
            bench ->
                group(bench, BY_NAME, chinese(bench).counting("bytes", Charset.forName("GBK")))
                    .withFloor()
                    .race()),
        new Event("hive-emp-add-jar", "Hive: group emp rows, `ADD JAR` only", EmpRaces::addedJar),
        new Event("hive-emp-small", "Hive: group emp rows, a small file", EmpRaces::small));
  }

  static FixedFile ascii(Bench bench) {
    return FixedFile.of(Emp.ascii(bench.rows(ROWS)));
  }

  static FixedFile chinese(Bench bench) {
    return FixedFile.of(Emp.withChineseNames(bench.rows(ROWS)));
  }

  private static Race fewGroups(Bench bench) {
    return new Scan(bench.hive(), BY_DEPARTMENT, FixedFile.of(Emp.ascii(bench.rows(2 * ROWS))))
        .againstSubstr(4)
        .againstRegex(8)
        .againstDelimited(2)
        .withFloor()
        .withLimit()
        .race();
  }

  private static Scan group(Bench bench, String query, FixedFile file) {
    return new Scan(bench.hive(), query, file).againstSubstr(4).againstDelimited(2).withLimit();
  }

  private static Race addedJar(Bench bench) {
    return new Scan(bench.hiveWithAddedJar(), BY_DEPARTMENT, ascii(bench))
        .againstSubstr(1.5)
        .againstRegex(2.5)
        .withFloor()
        .race();
  }

  private static Race small(Bench bench) {
    return new Scan(bench.hive(), BY_DEPARTMENT, FixedFile.of(Emp.ascii(1000)))
        .againstSubstr(1)
        .withFloor()
        .race();
  }

  /** Few rows come back, so that the race is not one of fetching them. */
  private static String largestGroups(String key) {
    return "SELECT KEY, count(*), sum(sal) AS pay FROM %s GROUP BY KEY ORDER BY pay DESC, KEY LIMIT 100"
        .replace("KEY", key);
  }
}
