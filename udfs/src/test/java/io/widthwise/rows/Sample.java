package io.widthwise.rows;

import io.widthwise.WidthwiseException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random layout, rows that fit it, and the file that they make. */
public record Sample(String layout, List<String> rows, byte[] file) {
  private static final String[] CHARSETS = {
    "UTF-8", "UTF-8", "GBK", "GB18030", "Shift_JIS", "windows-1252", "IBM037", "UTF-16", "UTF-32LE"
  };
  private static final int[] LETTERS = "ab Z9-,é€ß张三表ソｱ𠮷".codePoints().toArray();

  private record Column(String type, int characters, String options, Supplier<String> values) {}

  public static Sample of(Random random, int rowCount) {
    String charset = pick(random, CHARSETS);
    String unit = pick(random, "chars", "bytes", "columns");
    int unitsEach = unit.equals("bytes") ? 4 : 2;
    String records = pick(random, "lines", "lines line.end=crlf", "rdw", "fixed");
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("int", 4, "", () -> "" + random.nextInt(1000)));
    for (int count = random.nextInt(6); count >= 0; count--) {
      columns.add(column(random, Charset.forName(charset), !records.startsWith("lines")));
    }
    StringBuilder fields = new StringBuilder();
    int end = 0;
    for (Column column : columns) {
      int start = end + unitsEach * random.nextInt(2);
      end = start + unitsEach * column.characters();
      fields.append(
          "\nf%d %s %d-%d %s".formatted(start, column.type(), start + 1, end, column.options()));
    }
    String length = records.equals("fixed") ? " record.length=" + 4 * end : "";
    String layout =
        "charset=%s unit=%s records=%s%s%s".formatted(charset, unit, records, length, fields);
    List<String> rows = Stream.generate(() -> row(random, columns)).limit(rowCount).toList();
    try {
      return new Sample(layout, rows, Rows.write(layout, rows.toArray(String[]::new)));
    } catch (WidthwiseException e) {
      throw new AssertionError(layout, e);
    }
  }

  private static String row(Random random, List<Column> columns) {
    return columns.stream()
        .map(
            column ->
                column != columns.get(0) && random.nextInt(6) == 0 ? "~" : column.values().get())
        .collect(Collectors.joining("|"));
  }

  private static Column column(Random random, Charset charset, boolean breaks) {
    int precision = 1 + random.nextInt(38);
    int scale = random.nextInt(precision + 1);
    Supplier<String> day =
        () -> LocalDate.ofEpochDay(random.nextInt(-719_162, 2_932_897)).toString();
    return switch (random.nextInt(9)) {
      case 0 ->
          new Column(
              "bigint",
              20,
              pick(random, "", "pad=0", "align=left", "null=x pad=*"),
              () -> "" + (random.nextLong() >> random.nextInt(64)));
      case 1 ->
          new Column(
              "decimal(" + precision + "," + scale + ")",
              precision + 3,
              pick(random, "", "scale=" + scale, "pad=0"),
              () -> decimal(random, precision, scale));
      case 2 -> new Column("double", 25, "", () -> "" + Double.longBitsToDouble(random.nextLong()));
      case 3 -> new Column("float", 16, "", () -> "" + random.nextInt(100_000) / 100f);
      case 4 -> new Column("date", 11, pick(random, "", "format=dd/MM/yyyy", "align=right"), day);
      case 5 ->
          new Column(
              "timestamp",
              29,
              "",
              () ->
                  day.get()
                      + " 23:59:0"
                      + random.nextInt(10)
                      + pick(random, "", ".5", ".000000001"));
      case 6 -> new Column("boolean", 1, "", () -> "" + random.nextBoolean());
      default ->
          new Column(
              "string",
              8,
              pick(random, "", "align=right", "pad=_", "null=NULL"),
              () -> text(random, charset, breaks));
    };
  }

  private static String decimal(Random random, int precision, int scale) {
    BigInteger digits =
        new BigInteger(random.nextInt(130), random).mod(BigInteger.TEN.pow(precision));
    return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), scale).toPlainString();
  }

  private static String text(Random random, Charset charset, boolean breaks) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(8); count >= 0; count--) {
      String letter = Character.toString(LETTERS[random.nextInt(LETTERS.length)]);
      boolean held = new String(letter.getBytes(charset), charset).equals(letter);
      text.append(held ? letter : breaks ? "\n" : "q");
    }
    return text.toString().replaceAll("^ | $", "s");
  }

  static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
