package io.widthwise.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A new temporary folder, deleted on close. */
public final class Scratch implements AutoCloseable {
  private final Path root;

  public Scratch() {
    try {
      root = Files.createTempDirectory("widthwise-test-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A path in this folder. Nothing is created. */
  public Path path(String relative) {
    return root.resolve(relative);
  }

  public Path write(String relative, String text) {
    return write(relative, text.getBytes(UTF_8));
  }

  public Path write(String relative, byte[] bytes) {
    try {
      Files.createDirectories(path(relative).getParent());
      return Files.write(path(relative), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies a file into a folder of this one, and returns that folder: a table's location. */
  public Path folderWith(String folder, Path file) {
    try {
      return write(folder + "/" + file.getFileName(), Files.readAllBytes(file)).getParent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The files that a job wrote in a folder, by name, without its markers and checksums. */
  public static List<Path> parts(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of(folder);
    }
    // Hidden entries are dropped by name, unseen: Hive may still be deleting its staging folder.
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !entry.getFileName().toString().matches("[._].*"))
          .flatMap(entry -> parts(entry).stream())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The UTF-8 lines of a job's output folder. */
  public static List<String> lines(Path folder) {
    List<String> lines = new ArrayList<>();
    try {
      for (Path part : parts(folder)) {
        lines.addAll(Files.readAllLines(part));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return lines;
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(root.toFile());
  }
}
