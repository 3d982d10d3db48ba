package io.widthwise.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Every function, on the table {@code sales}. */
interface FunctionChecks extends SqlHost {
  @Test
  default void listsAGroupsValues() {
    String query =
        """
        SELECT shop, list_agg(amount, ','), list_agg(quarter, '/', day, 'desc limit=2'),
               list_agg(day, ' ', struct(quarter, amount)), concat_ws('+', ordered_array(quarter, amount))
        FROM sales GROUP BY shop
        """;
    assertThat(hive().rows(query))
        .containsExactlyInAnyOrder(
            "north\t9,10,100\tQ2/Q2\t2024-03-01 2024-06-01 2024-05-01\tQ2+Q1+Q2",
            "南\t7\tQ1\t1500-02-01\tQ1");
  }

  @Test
  default void keepsDatesTimesAndDecimalsThroughAnAggregate() {
    String query =
        """
        SELECT CAST(days[0] AS string), CAST(moments[1] AS string), prices[0] = -0.01, times
        FROM (SELECT ordered_array(day) AS days, ordered_array(moment) AS moments,
                     ordered_array(price) AS prices, list_agg(moment, ',') AS times FROM types) t
        """;
    assertThat(hive().rows(query))
        .containsExactly(
            "1969-12-31\t2021-07-01 23:59:59.125\ttrue\t1969-12-31 16:00:00,2021-07-01 23:59:59.125");
  }

  @Test
  default void keepsOrRefusesADecimalOfManyDigits() {
    for (String query :
        List.of(
            "SELECT ordered_array(vast)[0] FROM types WHERE id = 1",
            "SELECT v FROM types LATERAL VIEW unpivot_rows('vast', vast) t AS n, v WHERE id = 1",
            "SELECT v FROM types LATERAL VIEW zip_rows(array(vast), array(id)) t AS p, v, i WHERE id = 1")) {
      if (knowsDecimalTypes()) {
        assertThat(hive().rows(query)).containsExactly("123456789012345678901.125");
      } else {
        assertThat(hive().error(query)).contains("123456789012345678901.125", "decimal(38,18)");
      }
    }
  }

  @Test
  default void pivots() {
    String query =
        """
        SELECT shop, totals.q1, totals.q2, CAST(latest.q1 AS string), counts['Q2']
        FROM (SELECT shop, pivot_agg(quarter, amount, 'Q1,Q2', 'sum') AS totals,
                     pivot_agg(quarter, day, 'Q1,Q2', 'max') AS latest,
                     pivot_map(quarter, amount, 'count') AS counts
              FROM sales GROUP BY shop) t
        """;
    assertThat(hive().rows(query))
        .containsExactlyInAnyOrder("north\t10\t109\t2024-03-01\t2", "南\t7\tNULL\t1500-02-01\tNULL");
  }

  @Test
  default void splits() {
    String query =
        """
        SELECT amount, pos, tag FROM sales
        LATERAL VIEW OUTER split_rows(tags, '|', 'index skip.empty') pieces AS pos, tag
        WHERE amount <> 9
        """;
    assertThat(hive().rows(query))
        .containsExactlyInAnyOrder("10\t1\ta", "10\t2\tb", "100\tNULL\tNULL", "7\t1\t月", "7\t3\td");
  }

  @Test
  default void splitsALineIntoColumns() {
    assertThat(
            hive()
                .rows("SELECT split_columns(tags, '|', 2) AS (a, b) FROM sales WHERE amount = 10"))
        .containsExactly("a\tb");
  }

  @Test
  default void zips() {
    String query =
        """
        SELECT pos, tag, n FROM sales LATERAL VIEW zip_rows('|', tags, counts) pairs AS pos, tag, n
        WHERE amount = 7
        """;
    assertThat(hive().rows(query)).containsExactly("1\t月\t4", "2\t\t5", "3\td\t6");
  }

  @Test
  default void unpivots() {
    String query =
        """
        SELECT name, amount FROM types
        LATERAL VIEW unpivot_rows('tiny,big', tiny, big) cells AS name, amount WHERE id <> 2
        """;
    assertThat(hive().rows(query))
        .containsExactly("tiny\t127", "big\t9223372036854775807", "tiny\tNULL", "big\tNULL");
  }

  @Test
  default void showsTheRightCallAfterAWrongOne() {
    assertThat(hive().error("SELECT list_agg(shop) FROM sales"))
        .contains("list_agg(value, delimiter");
    assertThat(hive().error("SELECT split_rows(tags, '|', 'trimm') FROM sales")).contains("trimm");
  }
}
