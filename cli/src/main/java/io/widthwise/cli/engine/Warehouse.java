package io.widthwise.cli.engine;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.widthwise.WidthwiseException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder of the embedded Hive's metastore and tables, which serves one process at a time. */
record Warehouse(Path path, FileChannel lockFile) implements AutoCloseable {
  private static final String VARIABLE = "WIDTHWISE_WAREHOUSE";

  static Warehouse lock() throws IOException {
    String chosen = System.getenv().getOrDefault(VARIABLE, "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    Path path = chosen.isEmpty() ? Path.of(home, ".widthwise", "warehouse") : Path.of(chosen);
    Files.createDirectories(path);
    FileChannel lockFile = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
    if (lockFile.tryLock() == null) {
      lockFile.close();
      throw new WidthwiseException(
          "The warehouse %s is in use by another beeline. Close that one, or set %s."
              .formatted(path, VARIABLE));
    }
    return new Warehouse(path.toAbsolutePath(), lockFile);
  }

  @Override
  public void close() throws IOException {
    lockFile.close();
  }
}
