package io.widthwise.itests.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.EngineFailure;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Project;
import io.widthwise.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each sample of a kind of file, or of fault, gives its rows or its error on every path. */
class CasesIT {
  private static final Path CASES = Project.file("itests/src/test/resources/cases");

  @AutoClose static final Hive hive = Engines.hive();
  @AutoClose final Scratch scratch = new Scratch();

  static Stream<String> casesWithALayout() throws IOException {
    try (Stream<Path> folders = Files.list(CASES)) {
      return folders
          .filter(folder -> Files.exists(folder.resolve("layout")))
          .map(folder -> folder.getFileName().toString())
          .sorted()
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("casesWithALayout")
  void inHive(String name) throws IOException {
    String table = "`" + name.replace('-', '_') + "`";
    hive.run(Scripts.create(table, layoutOf(name), scratch.folderWith("in", dataOf(name))));
    String query = "SELECT * FROM " + table;
    check(name, () -> hive.run(Scripts.FETCH + query).rows("\\N"));
    assertThat(hive.rows(Scripts.BATCHES + "EXPLAIN VECTORIZATION " + query))
        .anyMatch(line -> line.contains("Execution mode: vectorized"));
    check(name, () -> hive.run(query).rows("\\N"));
  }

  @ParameterizedTest
  @MethodSource("casesWithALayout")
  void inPig(String name) throws IOException {
    String script = "rows = " + Scripts.load(dataOf(name), layoutOf(name)) + ";";
    check(
        name,
        () ->
            Engines.pig().run(script).rows("\\N").stream()
                .map(row -> row.replace("T00:00:00.000Z", ""))
                .toList());
  }

  private static void check(String name, Supplier<List<String>> read) throws IOException {
    Path error = CASES.resolve(name).resolve("error");
    if (Files.exists(error)) {
      assertThat(EngineFailure.of(read::get))
          .contains(Files.readAllLines(error))
          .contains("offset");
    } else {
      assertThat(read.get()).isEqualTo(Files.readAllLines(CASES.resolve(name).resolve("rows.tsv")));
    }
  }

  private static String layoutOf(String name) throws IOException {
    return Files.readString(CASES.resolve(name).resolve("layout"));
  }

  private static Path dataOf(String name) {
    Path plain = CASES.resolve(name).resolve("data");
    return Files.exists(plain) ? plain : plain.resolveSibling("data.gz");
  }
}
