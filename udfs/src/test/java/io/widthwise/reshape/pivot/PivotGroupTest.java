package io.widthwise.reshape.pivot;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Literals;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.syntax.SyntaxException;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PivotGroupTest {
  private static final Type BIGINT = Type.of(Kind.BIGINT);

  @Test
  void onlyTheFinalSumCanOverflow() {
    assertThat(cell("sum", BIGINT, "9223372036854775807", "5", "-6")).isEqualTo(Long.MAX_VALUE - 1);
    assertThatThrownBy(() -> cell("sum", BIGINT, "9223372036854775807", "1"))
        .hasMessageContaining("its sum, 9223372036854775808, overflows bigint");
    assertThatThrownBy(() -> cell("sum", Type.decimal(38, 1), "9e36", "1e36"))
        .hasMessageContaining("overflows decimal(38,1)");
  }

  @Test
  void decimalsAreExact() {
    assertThat(cell("sum", Type.decimal(9, 2), "0.1", "0.2")).isEqualTo(new BigDecimal("0.30"));
    assertThat(cell("avg", Type.decimal(9, 0), "1", "1", "0")).isEqualTo(new BigDecimal("0.6667"));
  }

  @Test
  void onlyTakesEqualValuesHoweverTheyAreSpelled() {
    assertThat(cell("only", Type.of(Kind.DECIMAL), "1.50", "1.5", "1.500")).hasToString("1.5");
    assertThatThrownBy(() -> cell("only", BIGINT, "2", "1"))
        .hasMessageContaining("\"1\" and \"2\"");
  }

  @Test
  void aMapStopsAtTenThousandKeys() {
    Pivots pivots = new Pivots(null, Aggregate.COUNT, null);
    PivotGroup group = pivots.newGroup();
    IntStream.range(0, 10_000).forEach(key -> add(pivots, key, "1", BIGINT, group));
    assertThatThrownBy(() -> add(pivots, -1, "1", BIGINT, group))
        .hasMessageContaining("10000 keys");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          Q1,Q2                        ; Q1 Q2
          2024-01 AS jan , 2024-02     ; jan 2024_02
          New York as ny, AS as samoa  ; ny samoa
          "a, b" as ab, 'c', "" as nil ; ab c nil
          "x as y", 一月, as           ; x_as_y 一月 as
          """)
  void namesColumns(String columns, String names) {
    assertThat(new Columns(columns).names()).containsExactly(names.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a,", "a,,b", "\"a", "\"a\" b", "a as b c", "a-b,a_b", "\"\""})
  void refusesUnclearColumns(String columns) {
    assertThatThrownBy(() -> new Columns(columns)).isInstanceOf(SyntaxException.class);
  }

  @Test
  void refusesTooManyColumns() {
    String columns = IntStream.rangeClosed(0, 10_000).mapToObj(n -> "c" + n).collect(joining(","));
    assertThatThrownBy(() -> new Columns(columns)).hasMessageContaining("limit is 10000");
  }

  /** The cell of these values, each of which comes from a task of its own. */
  private static Object cell(String aggregate, Type type, String... values) {
    Pivots pivots = new Pivots(new Columns("1"), Aggregate.named(aggregate), type);
    PivotGroup merged = pivots.newGroup();
    for (String value : values) {
      PivotGroup task = pivots.newGroup();
      add(pivots, 1, value, type, task);
      merged.merge(task.partial().copy());
      Slice again = merged.partial().copy();
      merged.clear();
      merged.merge(again);
    }
    return merged.columns()[0];
  }

  private static void add(Pivots pivots, int key, String value, Type type, PivotGroup group) {
    Packer out = pivots.begin();
    out.putLong(Kind.INT, key);
    assertThat(pivots.endKey()).isTrue();
    Literals.pack("value", value, type, out);
    pivots.addTo(group);
  }
}
