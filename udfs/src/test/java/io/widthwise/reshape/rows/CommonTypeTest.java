package io.widthwise.reshape.rows;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Type;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommonTypeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          TINYINT INT     ; int
          BIGINT 5,2      ; decimal(21,2)
          30,0 20,10      ; string
          INT DECIMAL     ; decimal
          FLOAT INT       ; double
          DOUBLE BIGINT   ; string
          DOUBLE 5,2      ; string
          DATE TIMESTAMP  ; timestamp
          BOOLEAN TINYINT ; string
          """)
  void losesNothing(String columns, String expected) {
    assertThat(CommonType.of(Stream.of(columns.split(" ")).map(CommonTypeTest::type).toList()))
        .hasToString(expected);
  }

  private static Type type(String text) {
    String[] size = text.split(",");
    return size.length == 1
        ? Type.of(Kind.valueOf(text))
        : Type.decimal(Integer.parseInt(size[0]), Integer.parseInt(size[1]));
  }
}
