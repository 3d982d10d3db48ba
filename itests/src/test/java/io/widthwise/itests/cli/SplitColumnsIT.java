package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineFailure;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Scratch;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the jobs do not show of {@code split_columns}. */
final class SplitColumnsIT {
  @AutoClose private final Hive hive = Engines.hive();
  @AutoClose private final Scratch scratch = new Scratch();

  @Test
  void escapesAndNull() {
    assertThat(hive.rows("SELECT split_columns('a\\\\,b,c', ',', 2, 'escape')"))
        .containsExactly("a,b\tc");
    assertThat(hive.rows("SELECT split_columns(CAST(NULL AS string), ',', 2)")).isEmpty();
    assertThat(Engines.pig().rows(pig("',', '2', 'escape'")))
        .containsExactly("a,b\tc", "NULL\tNULL");
  }

  @Test
  void aWrongCallIsRefusedWithTheRightOne() {
    for (String arguments :
        new String[] {"','", "',', 0", "',', 1.5", "',', rand()", "',', 2, 'index'", "'', 2"}) {
      assertThat(hive.error("SELECT split_columns('a', " + arguments + ")"))
          .contains("Usage: split_columns(");
    }
    assertThat(EngineFailure.of(() -> Engines.pig().schema(pig("',', 'two'"))))
        .contains("count", "Usage");
  }

  private String pig(String arguments) {
    return """
        DEFINE Columns io.widthwise.pig.SplitColumns(%s);
        lines = LOAD '%s' AS (line: chararray);
        columns = FOREACH lines GENERATE FLATTEN(Columns(line));
        """
        .formatted(arguments, scratch.write("lines", "a\\,b,c\n\n"));
  }
}
