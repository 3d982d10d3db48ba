package io.widthwise.benchmark.data;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Rows at the positions of examples/emp.txt. There are 40 departments, 100,000 managers, and 20,000
 * names of which a few are very common.
 */
public final class Emp {
  private static final int NAMES = 20_000;
  private static final List<String> JOBS =
      List.of("CLERK", "SALESMAN", "MANAGER", "ANALYST", "PRESIDENT");
  private static final String HANZI = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林伟芳娜敏静丽强磊军洋勇艳";

  private Emp() {}

  public static Table ascii(int rows) {
    return table("emp", rows, Emp::latinName, "date", LocalDate::toString);
  }

  public static Table withChineseNames(int rows) {
    return table("emp-chinese", rows, Emp::chineseName, "date", LocalDate::toString);
  }

  /**
   * Dates such as {@code 17-12月-80}, as SQL*Plus prints them in China. Hive can only call them
   * text.
   */
  public static Table withChineseMonths(int rows) {
    return table("emp-months", rows, Emp::latinName, "string", Emp::chineseDate);
  }

  static Optional<Column> chineseColumnOf(Table table) {
    String name = table.name().equals("emp-months") ? "hiredate" : "ename";
    return table.columns().stream().filter(column -> column.name().equals(name)).findAny();
  }

  private static Table table(
      String name,
      int rows,
      IntFunction<String> person,
      String dateType,
      Function<LocalDate, String> date) {
    List<Column> columns =
        List.of(
            new Column("empno", "int", 10),
            new Column("ename", "string", 10),
            new Column("job", "string", 9),
            new Column("mgr", "int", 10),
            new Column("hiredate", dateType, 14),
            new Column("sal", "decimal(9,2)", 10),
            new Column("comm", "decimal(9,2)", 10),
            new Column("deptno", "int", 10));
    return Table.random(
        name,
        rows,
        columns,
        (index, random) ->
            List.of(
                Integer.toString(index + 1),
                person.apply((int) Math.pow(NAMES, random.nextDouble())),
                JOBS.get(random.nextInt(JOBS.size())),
                Integer.toString(1 + random.nextInt(100_000)),
                date.apply(LocalDate.of(1980, 1, 1).plusDays(random.nextInt(15_000))),
                money(random),
                random.nextInt(4) == 0 ? money(random) : "",
                Integer.toString(10 + 10 * random.nextInt(40))));
  }

  private static String money(SplittableRandom random) {
    return (800 + random.nextInt(20_000)) + (random.nextInt(4) == 0 ? ".25" : "");
  }

  private static String latinName(int rank) {
    StringBuilder name = new StringBuilder();
    for (int rest = rank + 16; rest > 0; rest /= 16) {
      name.append("BCDFGHJKLMNPRSTV".charAt(rest % 16)).append("AEIO".charAt(rest % 4));
    }
    return name.toString();
  }

  private static String chineseName(int rank) {
    StringBuilder name = new StringBuilder();
    for (int rest = rank + HANZI.length(); rest > 0; rest /= HANZI.length()) {
      name.append(HANZI.charAt(rest % HANZI.length()));
    }
    return name.toString();
  }

  private static String chineseDate(LocalDate date) {
    String iso = date.toString();
    String month = date.getMonthValue() + (date.getMonthValue() < 10 ? "月 " : "月");
    return iso.substring(8) + "-" + month + "-" + iso.substring(2, 4);
  }
}
