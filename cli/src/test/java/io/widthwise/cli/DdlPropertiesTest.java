package io.widthwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

final class DdlPropertiesTest {
  @Property(tries = 150, seed = "1")
  void aTableThatLinesUpIsReadBackWhole(@ForAll long seed, @ForAll boolean ruled) {
    Random random = new Random(seed);
    int[] kinds = random.ints(2 + random.nextInt(4), 0, 3).toArray();
    StringBuilder data = new StringBuilder();
    if (ruled) {
      data.append(
          "HEADING    ".repeat(kinds.length) + "\n" + "---------- ".repeat(kinds.length) + "\n");
    }
    List<String> rows = new ArrayList<>();
    for (int row = 2 + random.nextInt(20); row > 0; row--) {
      List<String> values = new ArrayList<>();
      for (int kind : kinds) {
        String value =
            switch (kind) {
              case 0 -> String.valueOf(random.nextInt(200_000) - 1000);
              case 1 -> "0" + random.nextInt(1000);
              default ->
                  random
                      .ints(1 + random.nextInt(9), 'a', 'z')
                      .mapToObj(Character::toString)
                      .collect(joining());
            };
        values.add(value);
        data.append((kind == 0 ? "%10s " : "%-10s ").formatted(value));
      }
      data.append('\n');
      rows.add(String.join("\t", values));
    }

    String layout = Outcome.on(data.toString(), "ddl", "--as=layout").succeeded();
    assertThat(Outcome.on(data.toString(), "read", "--layout", layout).succeeded().lines())
        .as(data + layout)
        .containsExactlyElementsOf(rows);
  }

  @Property(tries = 500, seed = "2")
  void anyTextGivesALayoutOrAMessage(
      @ForAll
          @StringLength(max = 80)
          @Chars({'1', '0', 'a', '月', '\u0301', '-', '.', '#', '|', ' ', ' ', '\t', '\n', '\0'})
          String data) {
    Outcome outcome = Outcome.on(data, "ddl", "--as=layout");
    if (outcome.status() == 0) {
      assertThat(Outcome.on(data, "check", "--layout", outcome.output()).errors())
          .doesNotContain("\tat ", "Invalid layout");
    } else {
      outcome.refused();
    }
  }
}
