package io.widthwise.hosts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Spark reads Hive's tables row by row, with the classes of Hive 2.3. */
abstract class SparkSuite extends SqlSuite {
  @Override
  public boolean vectorizes() {
    return false;
  }

  @Override
  public boolean countsAsJavaSql() {
    return true;
  }

  @Override
  public boolean knowsDecimalTypes() {
    return false;
  }

  /** Makes the two changes that docs/install.md asks for: Spark's SQL lacks both features. */
  @Override
  void runScript(Path script, Map<String, Object> variables) throws IOException {
    hive().run(filledIn(script, variables).replaceAll("(?m)^dfs .*|TEMPORARY (?=EXTERNAL)", ""));
  }
}
