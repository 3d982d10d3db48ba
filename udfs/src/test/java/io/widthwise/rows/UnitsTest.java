package io.widthwise.rows;

import static io.widthwise.rows.Rows.assertRefused;
import static io.widthwise.rows.Rows.bytes;
import static io.widthwise.rows.Rows.hex;
import static io.widthwise.rows.Rows.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, chars, 𠮷田a, 3",
    "UTF-8, bytes, 𠮷田a, 8",
    "UTF-8, columns, 𠮷田a, 5",
    "UTF-8, columns, ae\u0301, 2",
    "UTF-8, columns, 买·力, 5",
    "GBK, columns, 买·力, 6",
    "GBK, chars, 张丂a, 3",
    "GBK, bytes, 张丂, 4",
    "GB18030, bytes, 𠮷田, 6",
    "Shift_JIS, bytes, ｱ表ソ, 5",
    "EUC-JP, columns, ｱ表, 3",
    "UTF-16LE, chars, 𠮷田, 2",
    "UTF-16BE, columns, 𠮷田, 4",
    "ISO-2022-JP, chars, 表a, 2",
    "x-IBM935, bytes, 张三, 6",
    "windows-1252, chars, é€, 2",
    "IBM273, bytes, äß, 2"
  })
  void countsPositions(String charset, String unit, String name, int width) {
    String layout = "charset=%s unit=%s, k 1, name +%d, n int +2".formatted(charset, unit, width);
    assertThat(read(layout, bytes("k" + name + "42\n", charset)))
        .containsExactly("k|" + name + "|42");
  }

  @Test
  void aCutThroughACharacterIsABadRecordOnEitherSide() {
    for (String field : new String[] {"a 1-3", "a 2-4"}) {
      assertRefused("charset=GBK," + field, bytes("张三李四", "GBK"), "cuts through", "unit=chars");
      assertRefused("unit=columns," + field, "张三李四", "cuts through");
    }
    assertRefused("unit=bytes, a 2-3", "张三", "cuts through");
    assertRefused("charset=Shift_JIS, a 2", bytes("表", "Shift_JIS"), "cuts through");
    assertRefused("charset=GB18030, a 3-4", bytes("𠮷", "GB18030"), "cuts through");
  }

  @Property(tries = 200, seed = "11")
  void aPositionInBytesIsRefusedExactlyWhenItIsInsideACharacter(@ForAll long seed) {
    Random random = new Random(seed);
    String charset = Sample.pick(random, "GBK", "GB18030", "Shift_JIS", "Big5", "EUC-JP", "UTF-8");
    CharsetEncoder encoder = Charset.forName(charset).newEncoder();
    StringBuilder text = new StringBuilder("k");
    Set<Integer> boundaries = new HashSet<>();
    while (boundaries.size() < 8) {
      String next = Sample.pick(random, "1", "9", "a", "-", "表", "丂", "功", "ｱ", "ß", "𠮷", "Ā");
      if (encoder.canEncode(next)) {
        boundaries.add(bytes(text.append(next).toString(), charset).length);
      }
    }
    byte[] line = bytes(text + "z", charset);
    for (int end = 2; end < line.length; end++) {
      String layout = "on.error=null unit=bytes charset=%s, a 1-%d".formatted(charset, end);
      assertThat(read(layout, line))
          .as("%s in %s, up to %d", text, charset, end)
          .containsExactly(
              boundaries.contains(end) ? new String(line, 0, end, encoder.charset()) : "~");
    }
  }

  @Test
  void badBytesSpoilTheirOwnFieldAndAnyWhosePlaceTheyPutInDoubt() {
    String layout = "on.error=null, a 1-4, n int 5-6, r @record";
    assertThat(read(layout, bytes("José42", "ISO-8859-1"))).containsExactly("~|42|Jos\\xE942");
    assertThat(read(layout, hex("C2A1 FF FF 3432 30"))).containsExactly("~|~|¡\\xFF\\xFF420");
    assertRefused("a 1-3", hex("EDA080"), "charset");
    assertRefused("a 1-3", hex("C080"), "charset");
    assertRefused("charset=windows-1252, a 1", hex("81"), "text in windows-1252");
  }

  @Test
  void tabsExpandInTheLayoutsUnit() {
    assertThat(read("tabs=8 unit=columns, a 1-8, b 9-16, c 17", "张三\tb\tc"))
        .containsExactly("张三|b|c");
    assertThat(read("tabs=4 charset=GBK, a 1-8, b 9", bytes("张三\tb", "GBK")))
        .containsExactly("张三|b");
  }

  @Test
  void undeclaredTabsThatShortenALineAreNamed() {
    assertRefused("a 1-8, b 9-12", "ab\tcd", "tabs=8");
    assertThat(read("a 1-8, b 9-12, tabs=0", "ab\tcd")).containsExactly("ab\tcd|~");
    assertThat(read("a 1-3, b 4", "a\tbc")).containsExactly("a\tb|c");
    assertThat(read("a 1-2, b 4-9", "ab\tc")).containsExactly("ab|c");
    assertThat(read("line 1- trim=none", "a\tb ")).containsExactly("a\tb ");
  }

  @Test
  void blankGapsCatchShiftedColumnsAndSpillsAtEitherEnd() {
    String layout = "gaps=blank, a 3-4, b 7-8";
    assertThat(read(layout, "x ab  cd more")).containsExactly("ab|cd");
    assertRefused(layout, "  abc cd", "gap", "5-6");
    assertRefused(layout, "  ab  cde", "gap", "(9)");
    assertRefused(layout, " xab  cd", "gap", "(2)");
    assertRefused(layout, "  张 cd", "unit=columns");
    assertThat(read("on.error=null," + layout, "  abc cd")).containsExactly("~|~");
  }
}
