package io.widthwise.itests.functions;

import static io.widthwise.itests.functions.AggregateCase.ALL;
import static io.widthwise.itests.functions.AggregateCase.call;
import static io.widthwise.itests.functions.AggregateCase.use;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Result;
import io.widthwise.harness.Scratch;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every function gives DuckDB's answers, in both engines, however they are told to work. */
class DuckDbAgreementIT {
  private static final RandomTable TABLE = new RandomTable();
  private static final String BY_GROUP = "SELECT g, %s FROM t GROUP BY g";
  private static final String MANY_MAPPERS =
      "SET tez.grouping.min-size=1; SET tez.grouping.max-size=1; SET mapreduce.job.reduces=2;";
  private static final String NO_MAP_AGGREGATION = "SET hive.map.aggr=false;";

  @AutoClose private static final Scratch SCRATCH = new Scratch();
  @AutoClose private static Connection duck;
  @AutoClose private final Hive hive = Engines.hive();

  @BeforeAll
  static void fillDuckDb() throws SQLException {
    duck = TABLE.inDuckDb();
    try (Statement statement = duck.createStatement()) {
      statement.execute("SET default_null_order = 'NULLS LAST'");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        NO_MAP_AGGREGATION,
        MANY_MAPPERS,
        // This plan has all of the partial stages.
        MANY_MAPPERS + "SET hive.groupby.skewindata=true;",
        "SET hive.cbo.enable=false;" + NO_MAP_AGGREGATION,
        "CREATE TABLE o STORED AS ORC AS SELECT * FROM t; DROP TABLE t; CREATE VIEW t AS SELECT * FROM o;"
      })
  void hiveGroups(String setUp) throws SQLException {
    assertAgreement(setUp, BY_GROUP, "");
  }

  @Test
  void hiveWindows() throws SQLException {
    assertAgreement("", "SELECT g, %s FROM t", " OVER (PARTITION BY g)");
  }

  @Test
  void hiveGroupingSets() throws SQLException {
    TABLE.declareIn(hive, SCRATCH);
    String query =
        "SELECT coalesce(g, -1) + 100 * grouping(g, half) + 1000 * coalesce(half, 2)"
            + " AS g, %s FROM (SELECT *, id %% 2 AS half FROM t) t GROUP BY ";
    String sets = "GROUPING SETS ((g), (half), ())";
    Result ours =
        hive.run(MANY_MAPPERS + sql(ALL, AggregateCase::hive, query + "g, half " + sets, ""));
    assertSame(ALL, ours, sql(ALL, AggregateCase::duck, query + sets, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", NO_MAP_AGGREGATION})
  void hiveEmptyTable(String setUp) throws SQLException {
    TABLE.declareIn(hive, SCRATCH);
    hive.run(setUp + "CREATE TABLE nothing (" + RandomTable.COLUMNS + ")");
    String whole = "SELECT 0 AS g, %s FROM ";
    assertThat(comparable(hive.run(sql(ALL, AggregateCase::hive, whole + "nothing", "")).cells()))
        .hasSize(1)
        .isEqualTo(duck(sql(ALL, AggregateCase::duck, whole + "t WHERE false", "")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET pig.splitCombination false;",
        "SET pig.exec.mapPartAgg true;",
        "SET pig.exec.nocombiner true; SET pig.accumulative.batchsize 7;",
        "SET pig.exec.nocombiner true; SET opt.accumulator false;"
      })
  void pigGroups(String settings) throws SQLException {
    List<AggregateCase> cases = ALL.stream().filter(AggregateCase::isInPig).toList();
    StringBuilder script = new StringBuilder(settings + "\n" + TABLE.loadInPig(SCRATCH));
    StringJoiner calls = new StringJoiner(", ");
    StringJoiner uses = new StringJoiner(", ");
    for (int i = 0; i < cases.size(); i++) {
      String[] parts = call(cases.get(i).pig()).split("(?<=\\)) ");
      script.append("DEFINE F%d io.widthwise.pig.%s;\n".formatted(i, parts[0]));
      calls.add("F%d(t.(%s)) AS c%1$d".formatted(i, parts[1]));
      uses.add(use(cases.get(i).pig(), "c" + i) + " AS u" + i);
    }
    script.append("called = FOREACH (GROUP t BY g) GENERATE group AS g, " + calls + ";\n");
    script.append("result = FOREACH called GENERATE g, " + uses + ";");
    assertSame(
        cases, Engines.pig().run(script.toString()), sql(cases, AggregateCase::duck, BY_GROUP, ""));
  }

  @Test
  void splitting() throws SQLException {
    assertRows(
        "split_rows(t, '→|', 'index trim skip.empty')",
        "SplitRows('→|', 'index trim skip.empty') t",
        "SELECT * FROM (SELECT id, generate_subscripts(l, 1), trim(unnest(l)) AS v"
            + " FROM (SELECT id, string_split(t, '→|') AS l FROM t)) WHERE v <> ''");
    assertRows(
        "split_rows(t, '|')", "SplitRows('|') t", "SELECT id, unnest(string_split(t, '|')) FROM t");
  }

  @Test
  void zipping() throws SQLException {
    assertRows(
        "zip_rows('→|', t, u)",
        "ZipRows('→|') t, u",
        "SELECT id, unnest(generate_series(1, greatest(len(a), len(b)))), unnest(a), unnest(b)"
            + " FROM (SELECT id, string_split(t, '→|') AS a, string_split(u, '→|') AS b FROM t)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "i, b; bigint",
        "i, d, w; decimal(30,4)",
        "i, f; double",
        "b, f, s, d, yes; varchar"
      })
  void unpivoting(String columns, String commonType) throws SQLException {
    assertRows(
        "unpivot_rows('%s', %1$s)".formatted(columns),
        "UnpivotRows() " + columns,
        Stream.of(columns.split(", "))
            .map(column -> "SELECT id, '%s', %1$s::%s FROM t".formatted(column, commonType))
            .collect(joining(" UNION ALL ")));
  }

  private void assertRows(String hiveCall, String pigCall, String duckQuery) throws SQLException {
    TABLE.declareIn(hive, SCRATCH);
    List<List<String>> expected = duck(duckQuery);
    assertThat(
            comparable(hive.run("SELECT id, r.* FROM t LATERAL VIEW " + hiveCall + " r").cells()))
        .hasSizeGreaterThan(500)
        .isEqualTo(expected);
    String[] parts = pigCall.split("(?<=\\)) ");
    String script =
        "DEFINE F io.widthwise.pig.%s;\nresult = FOREACH t GENERATE id, FLATTEN(F(%s));"
            .formatted(parts[0], parts[1]);
    assertThat(comparable(Engines.pig().run(TABLE.loadInPig(SCRATCH) + script).cells()))
        .isEqualTo(expected);
  }

  private void assertAgreement(String setUp, String query, String window) throws SQLException {
    TABLE.declareIn(hive, SCRATCH);
    Result ours = hive.run(setUp + sql(ALL, AggregateCase::hive, query, window));
    assertSame(ALL, ours, sql(ALL, AggregateCase::duck, window.isEmpty() ? query : BY_GROUP, ""));
  }

  private static void assertSame(List<AggregateCase> cases, Result result, String duckQuery)
      throws SQLException {
    List<List<String>> expected = duck(duckQuery);
    List<List<String>> actual = comparable(result.cells().stream().distinct().toList());
    assertThat(actual).hasSameSizeAs(expected).hasSizeGreaterThan(10);
    for (int row = 0; row < expected.size(); row++) {
      for (int i = 0; i < cases.size(); i++) {
        assertThat(actual.get(row).get(i + 1))
            .as("%s in group %s", cases.get(i), expected.get(row).get(0))
            .isEqualTo(expected.get(row).get(i + 1));
      }
    }
  }

  /** One query for all cases. {@code query} selects {@code g} and the calls, as {@code %s}. */
  private static String sql(
      List<AggregateCase> cases,
      Function<AggregateCase, String> dialect,
      String query,
      String window) {
    StringJoiner calls = new StringJoiner(", ");
    StringJoiner uses = new StringJoiner(", ");
    for (int i = 0; i < cases.size(); i++) {
      calls.add(call(dialect.apply(cases.get(i))) + window + " AS c" + i);
      uses.add(use(dialect.apply(cases.get(i)), "c" + i));
    }
    return "SELECT g, " + uses + " FROM (" + query.formatted(calls) + ") called";
  }

  private static List<List<String>> duck(String query) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (Statement statement = duck.createStatement();
        ResultSet results =
            statement.executeQuery("SELECT COLUMNS(*)::varchar FROM (" + query + ")")) {
      while (results.next()) {
        List<String> row = new ArrayList<>();
        for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
          row.add(results.getString(column));
        }
        rows.add(row);
      }
    }
    return comparable(rows);
  }

  /**
   * Sorts rows, and drops the trailing zeros with which each driver shows a lone number or time.
   */
  private static List<List<String>> comparable(List<List<String>> rows) {
    return rows.stream()
        .map(row -> row.stream().map(DuckDbAgreementIT::plain).toList())
        .sorted(Comparator.comparing(row -> String.join("\t", row)))
        .toList();
  }

  private static String plain(String cell) {
    if (cell == null) {
      return "NULL";
    }
    return cell.matches("[-0-9: ]+\\.[0-9]+") ? cell.replaceFirst("\\.?0+$", "") : cell;
  }
}
