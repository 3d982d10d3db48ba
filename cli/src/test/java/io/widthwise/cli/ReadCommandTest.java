package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ReadCommandTest {
  @TempDir private Path folder;

  @Test
  void nullAndTheTextsThatLookLikeItStayApart() {
    assertThat(Outcome.on("\\N a\tb\n   c\n", "read", "--layout", "tabs=0, 1-2, 4-").succeeded())
        .isEqualTo("\\\\N\ta\\tb\n\\N\tc\n");
  }

  @Test
  void arraysLookAsInHive() {
    String layout = "n int 1 repeat=3, s string 4 repeat=2";
    assertThat(Outcome.on("1 3ab\n", "read", "--layout", layout).succeeded())
        .isEqualTo("[1,null,3]\t[\"a\",\"b\"]\n");
  }

  @Test
  void aBadRecordEndsTheOutputAfterTheLastWholeRow() {
    Outcome outcome = Outcome.on("a 1\nb x\nc 3\n", "read", "--layout", "s 1, n int 3");
    assertThat(outcome.refused()).contains("FILE at byte offset 4", "field n");
    assertThat(outcome.output()).isEqualTo("a\t1\n");
  }

  @Test
  void whatOnErrorPassesOverIsCounted() {
    assertThat(Outcome.on("1\nx\ny\n", "read", "--layout", "on.error=skip, n int 1"))
        .extracting(Outcome::output, outcome -> outcome.errors().split("\\. ")[0])
        .containsExactly("1\n", "Bad records skipped: 2");
  }

  @Test
  void aTerminalGetsATableThatLinesUpAndHoldsNoEscapes() {
    System.setProperty("widthwise.terminal", "true");
    try {
      assertThat(
              Outcome.on("张三  12\na\u001B[m\n", "read", "--layout", "name 1-4, pay int 5-6")
                  .succeeded())
          .isEqualTo("name   pay\n----  ----\n张三    12\na.[m  NULL\n");
    } finally {
      System.clearProperty("widthwise.terminal");
    }
  }

  @ParameterizedTest
  @CsvSource({"gz, gz", "bzip2, bz2"})
  void readsEveryMemberOfACompressedFileAndRefusesACutOne(String format, String suffix)
      throws IOException {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    for (String line : new String[] {"1\n", "2\n"}) {
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(format, members)) {
        out.write(line.getBytes(UTF_8));
      }
    }
    Path file = Files.write(folder.resolve("data." + suffix), members.toByteArray());
    assertThat(Outcome.of("read", file, "--layout", "n int 1").succeeded()).isEqualTo("1\n2\n");

    Files.write(file, Arrays.copyOf(members.toByteArray(), members.size() - 6));
    assertThat(Outcome.of("read", file, "--layout", "n int 1").refused())
        .contains("Cannot read " + file);
  }

  @Test
  void aFolderIsItsDataFilesInOrder() throws IOException {
    Files.writeString(folder.resolve("_a"), "1\n");
    Files.writeString(Files.createDirectory(folder.resolve("b")).resolve("c"), "2\n");
    Files.writeString(folder.resolve("_SUCCESS"), "{}");
    Path layout = Files.writeString(folder.resolve(".layout"), "\uFEFFn int 1\r\n");
    assertThat(Outcome.of("read", folder, "--layout", "@" + layout).succeeded())
        .isEqualTo("1\n2\n");
  }

  @Test
  void mistakesAreNamed() {
    assertThat(Outcome.of("read", "nowhere", "--layout", "1").refused())
        .contains("No such file or folder: nowhere");
    assertThat(Outcome.on("", "read", "--layout", "@nowhere").refused()).contains("nowhere");
    assertThat(Outcome.on("", "read", "--layout", "n itn 1").refused()).contains("layout", "int");
    assertThat(Outcome.on("", "read").refused()).contains("--layout", "Usage");
    assertThat(Outcome.of("raed").refused()).contains("read");
  }
}
