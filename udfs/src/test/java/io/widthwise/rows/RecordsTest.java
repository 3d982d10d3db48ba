package io.widthwise.rows;

import static io.widthwise.rows.Rows.assertRefused;
import static io.widthwise.rows.Rows.bytes;
import static io.widthwise.rows.Rows.hex;
import static io.widthwise.rows.Rows.read;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
  private static final String TWO = "a 1-2, n int 3-4";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ab 1\ncd 2\n",
        "ab 1\r\ncd 2",
        "ab 1\rcd 2\r",
        "\uFEFFab 1\r\n\r\n \t\r\ncd 2\r\n\u001A",
        "ab 1\ncd 2\u001A",
        "\uFEFFab 1\n\uFEFFcd 2\n",
        "ab 1\n\fcd 2\n\f\n",
        "ab\0" + "1\0\0\ncd 2\n\0\0\0"
      })
  void linesAreTheSameHoweverTheyWereSaved(String text) {
    assertThat(read(TWO, text)).containsExactly("ab|1", "cd|2");
    for (String charset : new String[] {"UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
      assertThat(read("charset=" + charset + "," + TWO, bytes(text, charset)))
          .containsExactly("ab|1", "cd|2");
    }
  }

  @Test
  void anEmptyFileHasNoRows() {
    for (String records : new String[] {"lines", "spool", "rdw", "fixed record.length=4"}) {
      assertThat(read("records=" + records + " header.bytes=2 footer.bytes=2," + TWO, ""))
          .isEmpty();
    }
  }

  @Test
  void aMarkDecidesTheOrderOfPlainUtf16() {
    for (String order : new String[] {"UTF-16LE", "UTF-16BE"}) {
      assertThat(read("charset=UTF-16," + TWO, bytes("\uFEFF上\u0A0D 1\r\n", order)))
          .containsExactly("上\u0A0D|1");
    }
  }

  @Test
  void aFileInAnotherCharsetOrCompressedIsNamedAsSuch() {
    assertRefused(TWO, bytes("\uFEFFab 1\n", "UTF-16LE"), "charset=UTF-16LE");
    assertRefused("a 1-9", bytes("abcd\n", "UTF-16BE"), "charset=UTF-16BE");
    assertRefused("charset=UTF-16, a 1-9", bytes("abcd\n", "UTF-16LE"), "charset=UTF-16LE");
    assertRefused("charset=GBK," + TWO, "\uFEFFab 1\n", "charset=UTF-8");
    assertRefused(TWO, hex("1F8B0800"), ".gz");
  }

  @Test
  void ebcdicHasLinesToo() {
    assertThat(read("charset=IBM037," + TWO, hex("8182 40F1 15 8384 40F2 0D25")))
        .containsExactly("ab|1", "cd|2");
  }

  @Test
  void headersCountBlankLinesAndFootersCountBackFromTheLastText() {
    String layout = "header.lines=2 footer.lines=3," + TWO;
    assertThat(read(layout, "\nTITLE\nab 1\n\ncd 2\nSUM\n\nEND\n\n\n"))
        .containsExactly("ab|1", "cd|2");
    assertThat(read(layout, "one\ntwo\nthree\n")).isEmpty();
  }

  @Test
  void fixedRecordsMayHoldLineBreaksAndEndInOne() {
    String layout = "records=fixed record.length=4," + TWO;
    assertThat(read(layout, "\uFEFFa\n 1cd 2\r\n\u001A")).containsExactly("a\n|1", "cd|2");
    assertThat(read("header.bytes=1 footer.bytes=3," + layout, "Hab 1END")).containsExactly("ab|1");
    assertRefused(layout, "ab 1cd", "offset 4", "4 bytes", "record.length");
    assertThat(read("on.error=null," + layout + ", r @record", "ab 1cd")).endsWith("~|~|cd");
  }

  @Test
  void aLengthPrefixComesInSeveralForms() {
    assertThat(read("records=rdw," + TWO, hex("00080000 61622031 00060000 6364")))
        .containsExactly("ab|1", "cd|~");
    String little = "records=rdw rdw.order=little rdw.includes.self=false," + TWO;
    assertThat(read(little, hex("00000400 61622031 02000000 6364")))
        .containsExactly("ab|1", "cd|~");
  }

  @Test
  void aBadLengthPrefixNeverDropsTheRestOfTheFileInSilence() {
    assertRefused("records=rdw," + TWO, hex("00080000 6162"), "offset 0", "file ends");
    assertThat(read("records=rdw on.error=skip," + TWO, hex("00060000 6162 0008")))
        .containsExactly("ab|~");
    assertRefused("records=rdw on.error=skip," + TWO, hex("00020000 6162"), "length prefix");
    assertRefused("records=rdw," + TWO, hex("00060001 6162"), "rdw.order");
  }

  @Test
  void aLineMayBeSixteenMebibytesAndNoMore() {
    String longest = "ab 1" + " ".repeat((16 << 20) - 4);
    assertThat(read(TWO, longest + "\r\ncd 2")).containsExactly("ab|1", "cd|2");
    assertRefused("on.error=skip," + TWO, longest + " \n", "16 MiB", "records=fixed");
  }

  @Test
  void matchesKeepAndExclude() {
    assertThat(read("match=\"1-2=ab, c\" match=\"4!=3\"," + TWO, "ab 1\nc  2\nab 3\nHEAD\n"))
        .containsExactly("ab|1", "c|2");
    assertRefused("match=1=a, a 2", bytes("éa\n", "ISO-8859-1"), "to match", "charset");
  }
}
