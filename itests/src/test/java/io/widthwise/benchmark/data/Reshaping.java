package io.widthwise.benchmark.data;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tables for the reshaping functions: long ones to gather, and wide ones to take apart. */
public final class Reshaping {
  /** How many pieces each list of {@link #lists} has. */
  public static final int PIECES = 5;

  private static final List<String> WORDS =
      List.of(
          "steel", "pump", "sensor", "bearing", "milk", "price", "online", "report", "used", "mini",
          "furnace", "scale", "valve", "奶粉", "轴承", "传感器", "电磁炉", "报价", "批发", "厂家");

  private Reshaping() {}

  /** Search phrases with a score, spread evenly over this many categories. */
  public static Table phrases(int rows, int categories) {
    return phrases("phrases" + categories, rows, random -> random.nextInt(categories));
  }

  /** The same, with a fifth of the rows in one category and most categories tiny. */
  public static Table skewedPhrases(int rows) {
    return phrases("skewedphrases", rows, random -> (int) (Math.pow(random.nextDouble(), 7) * 1e5));
  }

  private static Table phrases(String name, int rows, Function<SplittableRandom, Integer> group) {
    return Table.random(
        name,
        rows,
        List.of(number("category"), text("phrase"), number("score")),
        (index, random) ->
            List.of(
                group.apply(random).toString(),
                word(random) + " " + word(random) + " " + random.nextInt(10_000),
                Integer.toString(random.nextInt(1_000_000))));
  }

  /** Amounts that each of 200 shops sold of this many products, named p0, p1 and so on. */
  public static Table sales(int rows, int products) {
    return Table.random(
        "sales" + products,
        rows,
        List.of(number("shop"), text("product"), number("amount")),
        (index, random) ->
            List.of(
                Integer.toString(random.nextInt(200)),
                "p" + random.nextInt(products),
                Integer.toString(random.nextInt(1000))));
  }

  /** Orders with three comma-separated lists and four numbers. */
  public static Table lists(int rows) {
    return Table.random(
        "lists",
        rows,
        List.of(
            number("id"),
            text("items"),
            text("amounts"),
            text("prices"),
            number("q1"),
            number("q2"),
            number("q3"),
            number("q4")),
        (index, random) -> {
          List<String> row = new ArrayList<>(List.of(index.toString()));
          row.add(list(() -> word(random)));
          row.add(list(() -> Integer.toString(random.nextInt(100))));
          row.add(list(() -> random.nextInt(1000) + ".99"));
          random.ints(4, 0, 10_000).forEach(amount -> row.add(Integer.toString(amount)));
          return row;
        });
  }

  private static String list(Supplier<String> piece) {
    return Stream.generate(piece).limit(PIECES).collect(joining(","));
  }

  private static String word(SplittableRandom random) {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private static Column number(String name) {
    return new Column(name, "int", 10);
  }

  private static Column text(String name) {
    return new Column(name, "string", 60);
  }
}
