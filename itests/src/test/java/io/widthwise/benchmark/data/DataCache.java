package io.widthwise.benchmark.data;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generated data, made once and kept. A name must change whenever its content does. */
public record DataCache(Path root) {
  /** Writes content to a folder or a stream. */
  public interface Filler<T> {
    void fill(T target) throws IOException;
  }

  /** A folder of this name. It appears only when whole, so an interrupted run spoils nothing. */
  public Path folder(String name, Filler<Path> filler) {
    Path folder = root.resolve(name);
    try {
      if (!Files.exists(folder)) {
        Path unfinished = Files.createTempDirectory(Files.createDirectories(root), "unfinished");
        filler.fill(unfinished);
        Files.move(unfinished, folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return folder;
  }

  /** A folder that holds one file. */
  public Path folderOfOne(String name, String file, Filler<OutputStream> filler) {
    return folder(
        name,
        folder -> {
          OutputStream unbuffered = Files.newOutputStream(folder.resolve(file));
          try (OutputStream out = new BufferedOutputStream(unbuffered, 1 << 20)) {
            filler.fill(out);
          }
        });
  }
}
