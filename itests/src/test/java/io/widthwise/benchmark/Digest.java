package io.widthwise.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.widthwise.harness.Scratch;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.io.FileUtils;

/** Stands for the lines of an output too large to hold, whatever their order and files. */
final class Digest {
  private Digest() {}

  /** Digests a folder and deletes it, ready for the next run. No lines give an empty answer. */
  static List<String> takeFrom(Path folder) {
    long count = 0;
    long checksums = 0;
    String least = null;
    try {
      for (Path part : Scratch.parts(folder)) {
        try (BufferedReader lines = Files.newBufferedReader(part, ISO_8859_1)) {
          for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            CRC32 checksum = new CRC32();
            checksum.update(line.getBytes(ISO_8859_1));
            checksums += checksum.getValue();
            count++;
            least = least == null || line.compareTo(least) < 0 ? line : least;
          }
        }
      }
      // Quietly, as Hive may still be deleting its staging folder in there.
      FileUtils.deleteQuietly(folder.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return count == 0
        ? List.of()
        : List.of("lines: " + count, "checksums: " + checksums, "least: " + least);
  }
}
