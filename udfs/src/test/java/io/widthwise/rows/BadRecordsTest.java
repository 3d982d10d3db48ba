package io.widthwise.rows;

import static io.widthwise.rows.Rows.assertRefused;
import static io.widthwise.rows.Rows.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.widthwise.layout.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BadRecordsTest {
  private static final String FIELDS = "id int 1, secret 2-7, n int 8-9";
  private static final String TEXT = "1hunter 5\n2hunterxx\n3hunter 7\n";

  @Test
  void theMessageShowsTheFieldAloneAndCutShort() {
    assertThatThrownBy(() -> read(FIELDS, TEXT))
        .hasMessageStartingWith(
            "Bad record in in.txt at byte offset 10: field n (8-9) holds \"xx\": expected a number")
        .hasMessageNotContaining("hunter");
    assertThatThrownBy(() -> read("n int 1-", "\u001B" + "x".repeat(100_000)))
        .message()
        .contains("\\x1B")
        .hasSizeLessThan(400);
  }

  @Test
  void aHeadingIsPointedOut() {
    assertRefused("n int 1-2", "NO\n 1\n", "header.lines");
  }

  @Test
  void onlyFieldsThatAreReadCanFailButSkipLooksAtAll() throws IOException {
    assertThat(firstFields(FIELDS)).containsExactly(1L, 2L, 3L);
    assertThat(firstFields("on.error=skip," + FIELDS)).containsExactly(1L, 3L);
  }

  @Test
  void aBadRecordCanBeSetAside() {
    String layout = "on.error=null, why @error, n int 8-9, raw @record, f @file, at @offset";
    assertThat(read(layout, TEXT))
        .hasSize(3)
        .startsWith("~|5|1hunter 5|in.txt|0")
        .element(1)
        .asString()
        .startsWith("field n (8-9) holds \"xx\"")
        .endsWith("|~|2hunterxx|in.txt|10");
  }

  @Test
  void aListenerHearsOfEachFaultOnce() {
    List<String> heard = new ArrayList<>();
    ReadListener listener =
        new ReadListener() {
          @Override
          public void nulled(Fault fault) {
            heard.add("null " + fault.offset());
          }

          @Override
          public void skipped(Fault fault) {
            heard.add("skip " + fault.offset());
          }
        };
    for (String options : List.of("on.error=null, why @error,", "on.error=skip,")) {
      Rows.read(Layout.parse(options + FIELDS), TEXT.getBytes(UTF_8), 0, 99, listener);
    }
    assertThat(heard).containsExactly("null 10", "skip 10");
  }

  @Test
  void arraysHaveTheirOwnNullsFaultsAndCounts() {
    String layout = "v int 1-2 repeat=3 step=3 null=-9, f 3 repeat=3 step=3";
    assertThat(read(layout, " 1a-9b\n")).containsExactly("[1;~;~]|[a;b;~]");
    assertThat(read("on.error=null," + layout, " 1axxb 3")).containsExactly("[1;~;3]|[a;b;~]");
    assertRefused(layout, " 1axxb 3", "field v (4-5)");
    String counted = "n int 1, v int 2 repeat=3 count=n";
    assertThat(read(counted, "212x\n0xxx\n 1")).containsExactly("2|[1;2]", "0|[]", "~|~");
    assertRefused(counted, "4123", "field n", "from 0 to 3");
  }

  private static List<Long> firstFields(String layout) throws IOException {
    List<Long> ids = new ArrayList<>();
    try (RowReader reader =
        Rows.open(Layout.parse(layout), TEXT.getBytes(UTF_8), ReadListener.NONE)) {
      while (reader.next()) {
        ids.add(reader.row().value(0).number());
      }
    }
    return ids;
  }
}
