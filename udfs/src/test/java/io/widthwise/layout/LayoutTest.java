package io.widthwise.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.widthwise.rows.RowDecoder;
import io.widthwise.syntax.SyntaxException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  @Test
  void readsEveryFormOfPosition() {
    assertThat(fieldsOf("a 1-10, b 12, c +3, d INT 80-"))
        .containsExactly("a string 1-10", "b string 12", "c string 13-15", "d int 80-");
    assertThat(fieldsOf("1-2, +2")).containsExactly("null string 1-2", "null string 3-4");
  }

  @Test
  void theNextPositionFollowsAnArrayOrJoinsItsGroup() {
    assertThat(fieldsOf("a +2 repeat=3, b +1")).endsWith("b string 7");
    assertThat(fieldsOf("a +5 repeat=3 step=6, b +1 repeat=3 step=6, c +1"))
        .containsExactly("a string 1-5", "b string 6", "c string 19");
  }

  @Test
  void takesTextAsPeopleTypeIt() {
    String text =
        "\uFEFF# a comment, with a comma\r\nRECORDS = Lines  # another\r\n\r\n"
            + "`date`\u00A0Decimal (9, 2)\t1-10 null=\"n, a\" null=\"say \"\"x\"\"\",\n"
            + "emp# varchar(3) 11-13 pad=#,";
    assertThat(fieldsOf(text)).containsExactly("date decimal(9,2) 1-10", "emp# varchar(3) 11-13");
    assertThat(Layout.parse(text).fields().get(0).options().nulls())
        .containsExactly("n, a", "say \"x\"");
  }

  @ParameterizedTest
  @CsvSource({
    "'a 1', CHARS",
    "'charset=UTF-16, a 1', CHARS",
    "'charset=GBK, a 1', BYTES",
    "'charset=GBK records=spool, a 1', COLUMNS"
  })
  void theUnitFollowsFromTheCharsetAndTheFraming(String layout, Unit unit) {
    assertThat(Layout.parse(layout).options().unit()).isEqualTo(unit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a itn 1-5                          | Did you mean "int"
          a integer 1-5                      | Did you mean "int"
          a int 1-5 sclae=2                  | Did you mean "scale"
          record=spool, a 1                  | Did you mean "records"
          records=spoll, a 1                 | Did you mean "spool"
          a @recrod                          | Did you mean "@record"
          a 1, b int                         | Line 1, entry "b int": No position
          a 1 b 2                            | a comma between fields
          a 1 - 5                            | Two positions
          a 1-5 int                          | type goes before
          a 0-5                              | count from 1
          a 5-1                              | not before the first
          a 1–5                              | Write 12-21
          a 1-, b +2                         | runs to the end
          a 1-99999999                       | 16 MiB
          date 1-10                          | backquotes
          a 1, 2                             | every field has a name
          a 1, A 2                           | has this name
          a decimal 1-5                      | decimal(p,s)
          a decimal(2,3) 1-5                 | decimal(p,s)
          a char(300) 1-5                    | 1 to 255
          a int(5) 1-5                       | take a size
          a decimal(9,2 1-5                  | not closed
          a 1 null="x                        | not closed
          a 1 null='x'                       | double quotes
          a int 1-9 format=#,##0             | double quotes
          a 1 charset=GBK                    | file option
          a 1, null=x                        | field option
          a 1 trim=left trim=right           | twice
          charset=GBKK, a 1                  | Java charset
          records=fixed, a 1                 | go together
          records=fixed record.length=4, a 5 | past record.length
          records=rdw header.lines=1, a 1    | header.bytes
          match=A, a 1                       | match=
          match="1=AB", a 1                  | wider than
          e @error                           | on.error=null
          a int @record                      | is a string
          a 1-5 scale=2                      | scale is for numbers
          a int 1-5 trim=none                | trim is for strings
          a int 1-5 pad=0 align=left         | mistaken
          a 1-5 step=8                       | need repeat
          a 1-5 repeat=2 step=3              | from 5
          n 1, a 2 repeat=2 count=n          | one integer
          a int 1-2 storage=packed           | records=fixed
          records=rdw, a int 1 storage=binary | unit=bytes
          charset=UTF-16 unit=bytes, a 1-3   | cuts through
          a date 1-9 format=YYYY-MM-dd       | Write yyyy
          a date 1-9 format=yyyy-MM-DD       | Write dd
          a date 1-9 format=yyyy-mm-dd       | Write MM
          a timestamp 1-9 format=yyyyMMddHH:MM | Write mm
          a timestamp 1-9 format=yyyyMMddhhmm | Write HH
          a date 1-9 format=MM/dd            | no year
          a date 1-9 format=yyyy-MM-ddb      | DateTimeFormatter
          a int 1-9 locale=german            | language tag
          ~# nothing~                        | no fields
          """)
  void namesTheMistakeAndItsMend(String layout, String words) {
    assertThatThrownBy(() -> RowDecoder.check(Layout.parse(layout)))
        .isInstanceOf(SyntaxException.class)
        .hasMessageContaining(words);
  }

  @Test
  void canTellAMistakeWithoutTheText() {
    for (String secret : List.of("hunter2", "a hunter2 1", "hunter2=1", "a 1 scale=hunter2")) {
      assertThatThrownBy(() -> Layout.parse("\n" + secret))
          .isInstanceOfSatisfying(
              SyntaxException.class,
              e -> assertThat(e.withoutText()).startsWith("Line 2").doesNotContain("hunter2"));
    }
  }

  @Test
  void refusesWhatIsPastALimit() {
    assertThat(Layout.parse(fields(10_000)).fields()).hasSize(10_000);
    assertThatThrownBy(() -> Layout.parse(fields(10_001))).hasMessageContaining("10,000 fields");
    assertThatThrownBy(() -> Layout.parse("a 1" + " ".repeat(1 << 20)))
        .hasMessageContaining("1 MiB");
  }

  @Test
  void takesTheCharsetOfItsTableUnlessTheyClash() {
    assertThat(Layout.parse("a 1", "GBK").options().unit()).isEqualTo(Unit.BYTES);
    assertThatThrownBy(() -> Layout.parse("charset=UTF-8, a 1", "GBK"))
        .hasMessageContaining("serialization.encoding");
  }

  private static String fields(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "f" + i + " +1")
        .collect(Collectors.joining(","));
  }

  private static List<String> fieldsOf(String layout) {
    return Layout.parse(layout).fields().stream()
        .map(field -> field.name() + " " + field.type() + " " + field.position())
        .toList();
  }
}
