package io.widthwise.itests.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the functions do with the types and the query shapes that only Hive has. */
class HiveFunctionsIT {
  @AutoClose private static final Hive HIVE = Engines.hive();

  @BeforeAll
  static void fillTable() {
    HIVE.run(
        """
        CREATE VIEW rows3 AS
        SELECT stack(3, 1, 'b', 'x', 2, 'a', 'x', 3, 'a', 'y') AS (n, s, k);
        CREATE TABLE t STORED AS ORC AS SELECT * FROM rows3
        """);
  }

  @Test
  void everyPrimitiveTypeSortsAndComesBack() {
    List<String> values =
        List.of(
            "n > 1",
            "CAST(n - 2 AS tinyint)",
            "CAST(n * 300 AS smallint)",
            "CAST(n / 10 AS float)",
            "CAST(s AS char(3))",
            "CAST(s AS varchar(3))",
            "CAST(n / 3 AS decimal(38,37))",
            "date_add(DATE '1500-02-27', n)",
            "CAST(concat('0001-01-0', n, ' 00:00:00.000000001') AS timestamp)",
            "CAST(concat('2024-01-0', n, ' 00:00:00') AS timestamp with local time zone)",
            "interval_year_month(concat('-1-', n))",
            "interval_day_time(concat('-1 00:00:0', n, '.5'))");
    String checks =
        values.stream()
            .map(
                value ->
                    ("ordered_array(%s, 'desc')[0] = max(%1$s), ordered_array(%1$s)[0] = min(%1$s),"
                            + " pivot_agg(1, %1$s, '1 as one', 'max').one = max(%1$s)")
                        .formatted(value))
            .collect(joining(", "));
    assertThat(HIVE.run("SELECT " + checks + " FROM t").cells().get(0)).containsOnly("true");
  }

  @Test
  void oddArgumentsWork() {
    assertThat(
            HIVE.run(
                    """
                    SELECT list_agg(CAST(s AS binary), ''), list_agg(CAST(s AS char(4)), '|'),
                           list_agg(NULL, ','), list_agg(s, ',', NULL, ''), list_agg('c', concat('-', '-')),
                           ordered_array(if(n = 2, NULL, n), 'null=0'), ordered_array(array(s, k), 'desc'),
                           pivot_agg(k, n, 'x,z', 'count'), pivot_map(n, named_struct('s', s)),
                           pivot_agg(k, NULL, 'x,y')
                    FROM t
                    """)
                .cells()
                .get(0))
        .containsExactly(
            "aab",
            "a|a|b",
            null,
            "a,a,b",
            "c--c--c",
            "[1,3,0]",
            "[[\"b\",\"x\"],[\"a\",\"y\"],[\"a\",\"x\"]]",
            "{\"x\":2,\"z\":0}",
            "{1:{\"s\":\"b\"},2:{\"s\":\"a\"},3:{\"s\":\"a\"}}",
            "{\"x\":null,\"y\":null}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          SELECT list_agg(DISTINCT s, ',') FROM t -> a,b
          SELECT list_agg(DISTINCT s, ',', 'desc'), count(DISTINCT k), list_agg(n, '') FROM t -> b,a 2 123
          SELECT list_agg(s, ',', k, '') FROM t WHERE k = 'x' -> a,b
          SELECT list_agg(s, ',', k) FROM t WHERE k = 'x' -> a,b
          SELECT list_agg(s, '') OVER (ORDER BY n ROWS 1 PRECEDING) FROM t -> b ab aa
          SELECT k FROM t GROUP BY k HAVING list_agg(s, ',') = 'a,b' -> x
          SELECT unpivot_rows(p) FROM (SELECT pivot_agg(k, n, 'x,y', 'sum') AS p FROM t) w -> x 3 y 3
          SELECT unpivot_rows('d,t,n', DATE '2024-02-29', TIMESTAMP '2024-03-01 01:02:03', NULL) -> d 2024-02-29 00:00:00.0 t 2024-03-01 01:02:03.0 n NULL
          SELECT value FROM (SELECT list_agg(concat(s, '|'), '||', 'escape') AS l FROM t) j LATERAL VIEW split_rows(l, '||', 'escape') p -> a| a| b|
          """)
  void queryShapes(String query, String expected) {
    assertThat(String.join(" ", HIVE.rows(query)).replace('\t', ' ')).isEqualTo(expected);
  }

  @Test
  void pivotsHaveTypedColumnsThatATableCanStore() {
    HIVE.run(
        """
        CREATE TABLE wide STORED AS ORC AS
        SELECT pivot_agg(k, n, 'x, 2024-01', 'sum') AS sums,
               pivot_agg(k, CAST(n AS decimal(9,2)), 'x', 'avg') AS means,
               pivot_map(n, CAST(n AS decimal(9,2)), 'sum') AS totals
        FROM t
        """);
    assertThat(HIVE.rows("DESCRIBE wide"))
        .map(String::strip)
        .containsExactly(
            "sums\tstruct<x:bigint,2024_01:bigint>",
            "means\tstruct<x:decimal(13,6)>",
            "totals\tmap<int,decimal(19,2)>");
    assertThat(HIVE.rows("SELECT sums.x, means.x FROM wide")).containsExactly("3\t1.500000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "list_agg",
        "ordered_array",
        "pivot_agg",
        "pivot_map",
        "split_rows",
        "zip_rows",
        "unpivot_rows"
      })
  void describesItselfWithAnExample(String function) {
    assertThat(String.join("\n", HIVE.rows("DESCRIBE FUNCTION EXTENDED " + function)))
        .contains(function + "(", "Example:", "> SELECT");
  }
}
