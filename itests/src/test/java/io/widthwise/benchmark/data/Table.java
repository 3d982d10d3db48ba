package io.widthwise.benchmark.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generated rows, the same on every run. A value is its text, and an empty one is NULL. */
public record Table(
    String name, int rows, List<Column> columns, Supplier<Stream<List<String>>> generator) {

  /** A table whose each row comes from its index and a seeded source of chance. */
  public static Table random(
      String name,
      int rows,
      List<Column> columns,
      BiFunction<Integer, SplittableRandom, List<String>> row) {
    return new Table(
        name,
        rows,
        columns,
        () -> {
          SplittableRandom random = new SplittableRandom(name.hashCode());
          return IntStream.range(0, rows).mapToObj(index -> row.apply(index, random));
        });
  }

  public String id() {
    return name + "-" + rows;
  }

  /** The folder of these rows as UTF-8 text, with {@code |} between values. */
  public Path delimitedIn(DataCache data) {
    return data.folderOfOne(
        id(),
        "data",
        out -> {
          for (List<String> row : (Iterable<List<String>>) generator.get()::iterator) {
            out.write((String.join("|", row) + "\n").getBytes(UTF_8));
          }
        });
  }

  /** The same table with the types that Pig and piggybank share. */
  public Table forPig() {
    return new Table(name, rows, columns.stream().map(Column::forPig).toList(), generator);
  }

  public String pigSchema() {
    return columns.stream().map(c -> c.name() + ":" + c.pigType()).collect(joining(", "));
  }

  /** Reads the rows back from the cache, which is quicker than generating them again. */
  Stream<List<String>> readFrom(DataCache data) {
    try {
      return Files.lines(delimitedIn(data).resolve("data"))
          .map(line -> Arrays.asList(line.split("\\|", -1)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
