package io.widthwise.itests.functions;

import static java.util.stream.Collectors.joining;

import io.widthwise.harness.Hive;
import io.widthwise.harness.Scratch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded, awkward rows, the same in DuckDB, in Hive and in Pig. */
final class RandomTable {
  static final String COLUMNS =
      "id int, g int, s string, i int, b bigint, d decimal(9,2), w decimal(30,4), f double,"
          + " dt date, ts timestamp, yes boolean, k string, t string, u string";
  private static final int ROWS = 600;
  private static final int FILES = 4;

  /** U+FF5E sorts before U+1F600 by code point, but after it in Java's UTF-16. */
  private static final List<String> LETTERS = List.of("a", "b", "B", "é", "月", "～", "😀", " ");

  private final Random random = new Random(20_240_229);
  private final List<List<String>> rows = IntStream.range(0, ROWS).mapToObj(this::row).toList();

  private List<String> row(int id) {
    List<String> row = new ArrayList<>();
    // Low groups are tiny, and group 0 holds nothing but NULLs.
    int group = (int) Math.sqrt(random.nextInt(150));
    Stream.of(
            text(),
            random.nextInt(21) - 10,
            random.nextLong() >> (8 + random.nextInt(56)),
            BigDecimal.valueOf(random.nextInt(41) * 25 - 500, 2),
            new BigDecimal(new BigInteger(random.nextInt(90), random).negate(), 4)
                .add(BigDecimal.TEN),
            (random.nextInt(41) - 20) / 4.0,
            LocalDate.of(1969, 12, 20).plusDays(random.nextInt(30)),
            "1969-12-31 23:59:4" + random.nextInt(10) + (random.nextBoolean() ? ".25" : ""),
            random.nextBoolean(),
            "Q" + (1 + random.nextInt(4)),
            list(),
            list())
        .forEach(value -> row.add(group == 0 || random.nextInt(8) == 0 ? null : value.toString()));
    row.addAll(0, Arrays.asList(Integer.toString(id), group == 5 ? null : Integer.toString(group)));
    return row;
  }

  private String text() {
    return Stream.generate(() -> LETTERS.get(random.nextInt(LETTERS.size())))
        .limit(random.nextInt(3))
        .collect(joining());
  }

  private String list() {
    return Stream.generate(this::text).limit(1 + random.nextInt(4)).collect(joining("→|"));
  }

  /** A new database that holds the rows as table {@code t}. */
  Connection inDuckDb() throws SQLException {
    Connection duck = DriverManager.getConnection("jdbc:duckdb:");
    String values =
        rows.stream()
            .map(row -> row.stream().map(value -> value == null ? "NULL" : "'" + value + "'"))
            .map(row -> row.collect(joining(",", "(", ")")))
            .collect(joining(","));
    try (Statement statement = duck.createStatement()) {
      statement.execute("CREATE TABLE t (" + COLUMNS + "); INSERT INTO t VALUES " + values);
    }
    return duck;
  }

  /** Declares the rows as the text table {@code t}, in several files. */
  void declareIn(Hive hive, Scratch scratch) {
    hive.run(
        "CREATE EXTERNAL TABLE IF NOT EXISTS t (%s) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '%s'"
            .formatted(COLUMNS, write(scratch, "hive", "\\N", "")));
  }

  /** Statements that load the rows as {@code t}. PigStorage cannot tell '' from NULL by itself. */
  String loadInPig(Scratch scratch) {
    return """
        raw = LOAD '%s' AS (id:int, g:int, s:chararray, i:int, b:long, d:bigdecimal, w:bigdecimal,
          f:double, dt:datetime, ts:chararray, yes:boolean, k:chararray, t:chararray, u:chararray);
        t = FOREACH raw GENERATE id, g, REPLACE(s, '~', '') AS s, i, b, d, w, f, dt,
          ToDate(REPLACE(ts, ' ', 'T')) AS ts, yes, k,
          REPLACE(t, '~', '') AS t, REPLACE(u, '~', '') AS u;
        """
        .formatted(write(scratch, "pig", "", "~"));
  }

  private Path write(Scratch scratch, String folder, String nullText, String emptyText) {
    for (int file = 0; file < FILES; file++) {
      StringBuilder lines = new StringBuilder();
      for (List<String> row : rows.subList(file * ROWS / FILES, (file + 1) * ROWS / FILES)) {
        lines.append(
            row.stream()
                .map(value -> value == null ? nullText : value.isEmpty() ? emptyText : value)
                .collect(joining("\t", "", "\n")));
      }
      scratch.write(folder + "/part" + file, lines.toString());
    }
    return scratch.path(folder);
  }
}
