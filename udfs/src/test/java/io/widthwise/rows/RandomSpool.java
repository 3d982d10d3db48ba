package io.widthwise.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes spools with every kind of line that SQL*Plus puts around rows. */
public final class RandomSpool {
  private RandomSpool() {}

  public static Sample of(Random random, int rowCount) {
    String charset = Sample.pick(random, "UTF-8", "UTF-8", "GBK", "UTF-16LE");
    boolean wrapped = random.nextInt(4) == 0;
    boolean titled = random.nextBoolean();
    int pageRows = 1 + random.nextInt(30);
    StringBuilder text = new StringBuilder();
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < rowCount; row++) {
      boolean newQuery = row == 0 || random.nextInt(50) == 0;
      if (newQuery) {
        text.append(row == 0 ? "" : "\n9 rows selected.\n\n");
        text.append("SQL> select *\n  2  from t\n  3  where x;\n");
      }
      if (newQuery || row % pageRows == 0) {
        text.append(titled ? "\nSat Jan 02  page " + row + "\n  Our Staff\n\n" : "\n");
        text.append(
            wrapped ? "   NO NAME\n----- ----\nSAL\n---\n" : "   NO NAME SAL\n----- ---- ---\n");
      }
      String name = Sample.pick(random, "ADA ", "张三", "    ");
      String pay = Sample.pick(random, "800", "");
      text.append(
          "%5d %s%s%s\n%s".formatted(row, name, wrapped ? "\n" : " ", pay, wrapped ? "\n" : ""));
      rows.add(
          row + "|" + (name.isBlank() ? "~" : name.trim()) + "|" + (pay.isEmpty() ? "~" : pay));
    }
    String saved = text.toString().replace("\n", Sample.pick(random, "\n", "\r\n", "\r"));
    String layout = "records=spool charset=" + charset + ", no int 1-5, name 7-10, sal int 12-14";
    return new Sample(layout, rows, Rows.bytes(saved, charset));
  }
}
