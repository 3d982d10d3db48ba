package io.widthwise.itests.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.widthwise.harness.DocPage;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The examples of the functions and recipes pages. */
class FunctionDocsIT {
  @TestFactory
  Stream<DynamicTest> functions() {
    return new DocPage("docs/functions.md")
        .with("emp", Project.file("examples/emp.txt"))
        .examples();
  }

  @TestFactory
  Stream<DynamicTest> recipes() {
    return new DocPage("docs/recipes.md")
        .with("weather", Project.file("examples/weather.dly"))
        .examples();
  }

  /** The page's own statements on a real station's file, against a reading of it by substring. */
  @Test
  void weatherRecipeOnTheCorpus() throws IOException {
    assumeTrue(Project.corpus().isPresent(), "no corpus was given");
    Path station = Project.corpus().get().resolve("ghcn-daily/USC00411885.dly");
    List<String> expected = new ArrayList<>();
    for (String line : Files.readAllLines(station)) {
      for (int day = 1; day <= 31 && line.startsWith("TMAX", 17); day++) {
        String cell = line.substring(13 + 8 * day, 20 + 8 * day);
        if (!cell.startsWith("-9999") && cell.endsWith(" ")) {
          int month = Integer.parseInt(line.substring(15, 17));
          expected.add(
              String.join(
                  " ", line.substring(11, 15), "" + month, "" + day, cell.substring(0, 5).strip()));
        }
      }
    }
    try (Scratch scratch = new Scratch();
        Hive hive = Engines.hive()) {
      scratch.folderWith("weather", station);
      scratch.write("weather.layout", block("text file=weather.layout", "station", scratch));
      hive.run(block("sql", "CREATE EXTERNAL TABLE weather", scratch));
      String days = "year(observed), month(observed), day(observed), tmax";
      assertThat(hive.rows("SELECT " + days + " FROM daily WHERE tmax IS NOT NULL"))
          .hasSizeGreaterThan(700)
          .map(row -> row.replace('\t', ' '))
          .containsExactlyInAnyOrderElementsOf(expected);
      String script =
          block("pig", "DEFINE Elements", scratch)
              .replace(
                  "DUMP daily;",
                  "hot = FOREACH (FILTER daily BY TMAX IS NOT NULL) GENERATE $1..$4;");
      assertThat(Engines.pig().rows(script))
          .map(row -> row.replace('\t', ' '))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private static String block(String language, String start, Scratch scratch) {
    String page = Project.text("docs/recipes.md");
    int from = page.indexOf('\n', page.indexOf("```" + language + "\n" + start)) + 1;
    return page.substring(from, page.indexOf("```", from))
        .replace("/data/", scratch.path("") + "/");
  }
}
