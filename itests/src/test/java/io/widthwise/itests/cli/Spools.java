package io.widthwise.itests.cli;

/** Lines as SQL*Plus prints the emp and dept tables. */
final class Spools {
  static final String EMP_HEADING =
      """
           EMPNO ENAME      JOB              MGR HIREDATE              SAL       COMM     DEPTNO
      ---------- ---------- --------- ---------- -------------- ---------- ---------- ----------
      """;

  private Spools() {}

  static String emp(String name, String salary, String department) {
    return "%10d %s %-9s %10d 17-12月-80     %10s %10s %10s"
            .formatted(7000, padded(name, 10), "CLERK", 7839, salary, "", department)
            .stripTrailing()
        + "\n";
  }

  static String dept(int number, String name) {
    return "%10d %s BOSTON\n".formatted(number, padded(name, 14));
  }

  /** As SET TAB ON prints: a tab for the blanks before each eighth column. */
  static String withTabs(String asciiLine) {
    StringBuilder tabbed = new StringBuilder();
    for (int at = 0; at < asciiLine.length(); at += 8) {
      String stop = asciiLine.substring(at, Math.min(at + 8, asciiLine.length()));
      tabbed.append(stop.length() == 8 ? stop.replaceFirst(" {2,}\\z", "\t") : stop);
    }
    return tabbed.toString();
  }

  private static String padded(String text, int cells) {
    int used = text.chars().map(one -> one > 0x2E80 ? 2 : 1).sum();
    return text + " ".repeat(cells - used);
  }
}
