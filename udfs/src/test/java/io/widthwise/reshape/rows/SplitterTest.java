package io.widthwise.reshape.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.list.ListGroup;
import io.widthwise.reshape.list.ListOptions;
import io.widthwise.reshape.list.Lists;
import io.widthwise.reshape.packed.Kind;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a||b|      ; ''                       ; 1:a 2: 3:b 4:
          ''         ; ''                       ; 1:
          a||b|      ; skip.empty               ; 1:a 3:b
          |a|||b||   ; skip.trailing            ; 1: 2:a 3: 4: 5:b
          ||         ; skip.trailing            ; ''
          ' a | |'   ; trim skip.trailing       ; 1:a
          a||b|      ; skip.empty skip.trailing ; 1:a 3:b
          |a\\|b|\\\\| ; escape skip.trailing   ; 1: 2:a|b 3:\\
          C:\\dir\\  ; escape                   ; 1:C:\\dir\\
          """)
  void options(String text, String options, String expected) {
    Splitter splitter = open(text, "|", options);
    StringJoiner pieces = new StringJoiner(" ");
    for (Slice piece = splitter.next(); piece != null; piece = splitter.next()) {
      pieces.add(splitter.position() + ":" + piece);
    }
    assertThat(pieces).hasToString(expected);
  }

  @Property(seed = "1")
  void agreesWithTheJdk(
      @ForAll @Chars({'a', '.', '月', '朋'}) @StringLength(max = 40) String text,
      @ForAll @Chars({'.', '月'}) @StringLength(min = 1, max = 3) String delimiter) {
    assertThat(pieces(open(text, delimiter, "")))
        .containsExactly(text.split(Pattern.quote(delimiter), -1));
  }

  @Property(seed = "2")
  void undoesEscaping(
      @ForAll @Size(min = 1, max = 5)
          List<@Chars({'a', '|', '\\', '月'}) @StringLength(max = 6) String> values,
      @ForAll @Chars({'a', '|', '月'}) @StringLength(min = 1, max = 3) String delimiter) {
    Lists lists = Lists.ofText(delimiter, ListOptions.forText("escape"));
    ListGroup group = lists.newGroup();
    for (String value : values) {
      byte[] bytes = value.getBytes(UTF_8);
      lists.begin(0).putBytes(Kind.STRING, bytes, 0, bytes.length);
      lists.addTo(group);
    }
    assertThat(pieces(open(group.text().toString(), delimiter, "escape")))
        .containsExactlyInAnyOrderElementsOf(values);
  }

  private static Splitter open(String text, String delimiter, String options) {
    Splitter splitter = new Splitter(delimiter, options);
    // Hive's arrays go on past the end of their text.
    splitter.open((text + delimiter + "stale").getBytes(UTF_8), text.getBytes(UTF_8).length);
    return splitter;
  }

  private static List<String> pieces(Splitter splitter) {
    return Stream.generate(splitter::next)
        .takeWhile(Objects::nonNull)
        .map(Slice::toString)
        .toList();
  }
}
