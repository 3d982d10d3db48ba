package io.widthwise.cli.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that is deleted when it is closed, or when Ctrl-C ends the JVM first. */
public final class Scratch implements AutoCloseable {
  private final Path folder;
  private Runnable stopWriter = () -> {};

  /** A new folder among the temporary files, with a plain path: Hadoop fails even on a space. */
  public Scratch() throws IOException {
    this(
        Files.createTempDirectory(
            plainOrUsual(System.getProperty("java.io.tmpdir")), "widthwise-"));
  }

  public Scratch(Path folder) {
    this.folder = folder.toAbsolutePath();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  private static Path plainOrUsual(String folder) {
    Path chosen = Path.of(folder).toAbsolutePath();
    return chosen.toString().matches("[\\w/.+-]+") ? chosen : Path.of("/tmp");
  }

  public Path path() {
    return folder;
  }

  /** Names what must end before the folder is deleted, or it would go on filling it. */
  public synchronized void beforeDeleting(Runnable stop) {
    stopWriter = stop;
  }

  @Override
  public synchronized void close() {
    stopWriter.run();
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    // The walk does not follow links, which here lead to the user's own files.
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
