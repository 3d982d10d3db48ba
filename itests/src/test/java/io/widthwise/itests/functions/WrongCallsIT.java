package io.widthwise.itests.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineFailure;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wrong call is refused before a job starts, with what is wrong and the right call. */
class WrongCallsIT {
  @AutoClose private static final Hive HIVE = Engines.hive();

  @BeforeAll
  static void declareTable() {
    HIVE.run("CREATE TABLE t (s string, i int, d date, a array<int>, m map<int,int>, b binary)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          list_agg(s) -> Too few arguments
          list_agg(s, ',', i, '', 1) -> Too many arguments
          list_agg(a, ',') -> must be of a primitive type, not array<int>
          list_agg(s, s) -> delimiter, must be a constant string
          list_agg(s, NULL) -> delimiter, must be a constant string
          list_agg(s, ',', i, s) -> options, must be a constant string
          list_agg(s, ',', m) -> Cannot compare values of type map<int,int>
          list_agg(s, ',', 'distnct') -> Did you mean "distinct"?
          list_agg(s, ',', 'limit=0') -> Invalid limit
          list_agg(s, '', 'escape') -> Invalid delimiter
          list_agg(s, ',', struct(i, d), 'order=desc') -> 1 direction(s) for 2 sort key(s)
          list_agg(s, ',', i, 'desc order=asc') -> either desc or order
          list_agg(s, ',', 'distnct') OVER () -> Did you mean "distinct"?
          ordered_array() -> Too few arguments
          ordered_array(m) -> Cannot compare
          ordered_array(s, 'escape') -> Unknown option "escape"
          ordered_array(i, 'null=none') -> Expected a value of type int
          pivot_agg(s, i) -> Too few arguments
          pivot_agg(s, i, s) -> columns, must be a constant string
          pivot_agg(s, i, 'a,b,A') -> Duplicate pivot column
          pivot_agg(i, i, '1 as a, 01 as b') -> Duplicate pivot column
          pivot_agg(d, i, '2024-02-30') -> Expected a value of type date
          pivot_agg(s, s, 'a', 'sum') -> Cannot add up values of type string
          pivot_agg(s, i, 'a', 'summ') -> Did you mean "sum"?
          pivot_map(a, i) -> key, must be of a primitive type
          pivot_map(s, i, s) -> aggregate, must be a constant string
          split_rows(s) -> Too few arguments
          split_rows(i, ',') -> text, must be a string, not int
          split_rows(s, '') -> cannot be empty
          split_rows(s, ',', s) -> options, must be a constant string
          split_rows(s, ',', 'skip.emty') -> Did you mean "skip.empty"?
          zip_rows(s, s) -> delimiter, must be a constant string
          zip_rows(a, s) -> an array or, after a delimiter, a string
          zip_rows(',', s) -> Too few arguments
          unpivot_rows('a,b', i) -> 2 name(s) for 1 value(s)
          unpivot_rows(s, i) -> names, must be a constant string
          unpivot_rows('a,b', i, a) -> No one type holds
          unpivot_rows('a,b', s, b) -> No one type holds
          """)
  void hive(String call, String problem) {
    assertThat(HIVE.error("EXPLAIN SELECT " + call + " FROM t"))
        .contains(problem, "Usage: " + call.substring(0, call.indexOf('(') + 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          ListAgg() -> t.s -> Too few arguments in DEFINE
          ListAgg(',', 'distnct') -> t.s -> Did you mean "distinct"?
          ListAgg(',') -> group -> Expected one bag
          ListAgg(',') -> t.s, t.i -> Expected one bag
          ListAgg(',') -> t.m -> simple type, not a map
          ListAgg(',', 'order=desc') -> t.(s, i, i) -> 1 direction(s) for 2 sort key(s)
          Pivot('a,a') -> t.(s, i) -> Duplicate pivot column
          Pivot('a') -> t.(i, i) -> Expected a value of type int
          Pivot('a') -> t.s -> Expected a bag of (key, value)
          PivotMap('avg') -> t.(i, s) -> Cannot add up values of type string
          PivotMap('sum', 'x') -> t.(s, i) -> Too many arguments in DEFINE
          SplitRows(',', 'trimm') -> group -> Did you mean "trim"?
          SplitRows(',') -> t -> Expected one chararray
          ZipRows() -> group, group -> needs a delimiter
          ZipRows(',') -> group -> two or more lists
          ZipRows() -> t, t -> Expected a bag of one field
          UnpivotRows() -> group, 1 -> Field 2 has no name
          UnpivotRows() -> group, t -> simple type, not a bag
          """)
  void pig(String definition, String arguments, String problem) {
    String script =
        """
        DEFINE F io.widthwise.pig.%s;
        t = LOAD 'never-read' AS (s:chararray, i:int, m:map[]);
        result = FOREACH (GROUP t BY s) GENERATE F(%s);
        """
            .formatted(definition, arguments);
    assertThat(EngineFailure.of(() -> Engines.pig().schema(script)))
        .contains(problem, "Usage: ", definition.substring(0, definition.indexOf('(') + 1));
  }
}
