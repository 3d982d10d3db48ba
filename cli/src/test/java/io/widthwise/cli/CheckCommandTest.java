package io.widthwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class CheckCommandTest {
  private static final String SPOOL = "  N NAME\n--- ----\n  1 A\n  2 B\n\n%d rows selected.\n";

  @Test
  void aCleanFileGetsOneLine() {
    assertThat(Outcome.on("D1\nHx\nD2\n", "check", "--layout", "match=\"1=D\", n int 2"))
        .isEqualTo(new Outcome(0, "FILE: 2 records, 0 bad, and 1 left out by match\n", ""));
  }

  @Test
  void eachBadFieldIsMarkedUnderWideCharactersToo() {
    Outcome outcome =
        Outcome.on(
            "x 张三 80 0\n",
            "check",
            "--layout",
            "unit=columns on.error=skip, a int 1, b 3-6, c int 8-11");
    assertThat(outcome.status()).isOne();
    assertThat(outcome.output())
        .startsWith(
            """
            FILE: record 1, at byte offset 0
              ....+...10.
              x 张三 80 0
              ^      ^^^^
              field a (1) holds "x"\
            """)
        .endsWith("FILE: 1 record, 1 bad\n  field a (1): 1\n  field c (8-11): 1\n");
  }

  @Test
  void aLongRecordIsShownAroundItsFault() {
    assertThat(Outcome.on("a".repeat(1001) + "\n", "check", "--layout", "n int 1000").output())
        .contains(
            "\n  ....+..970....+..980....+..990....+.1000.\n  "
                + "a".repeat(41)
                + "\n"
                + " ".repeat(41)
                + "^\n");
  }

  @Test
  void allAreCountedThoughFewAreShown() {
    String report =
        Outcome.on("x\n".repeat(1500), "check", "--layout", "n int 1", "--show", 2).output();
    assertThat(report)
        .contains("record 2,", "1,500 records, 1,500 bad")
        .doesNotContain("record 3,");
  }

  @Test
  void aSpoolIsHeldToItsOwnCount() {
    String layout = "records=spool, n int 1-3";
    assertThat(Outcome.on(SPOOL.formatted(2), "check", "--layout", layout).succeeded())
        .contains("holds them all");
    Outcome cut = Outcome.on(SPOOL.formatted(3), "check", "--layout", layout);
    assertThat(cut.status()).isOne();
    assertThat(cut.output()).contains("3 rows were selected, but it holds 2");
  }
}
