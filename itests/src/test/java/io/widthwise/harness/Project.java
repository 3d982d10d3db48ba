package io.widthwise.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The files of this checkout. */
public final class Project {
  private static final Path ROOT =
      Path.of(System.getProperty("widthwise.root", ".")).toAbsolutePath().normalize();

  private Project() {}

  public static Path file(String relative) {
    return ROOT.resolve(relative);
  }

  public static String text(String relative) {
    try {
      return Files.readString(file(relative));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The packaged warehouse jar. */
  public static Path jar() {
    return file("udfs/target/widthwise.jar");
  }

  /** The folder of public sample files, when {@code -Dwidthwise.corpus} names one. */
  public static Optional<Path> corpus() {
    return Optional.ofNullable(System.getProperty("widthwise.corpus")).map(ROOT::resolve);
  }
}
