package io.widthwise.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.WidthwiseException;
import io.widthwise.layout.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A layout or a copybook, read whole. */
public final class TextFile {
  private TextFile() {}

  public static String read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new WidthwiseException(file + " is a folder, not a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Limits.LAYOUT_BYTES + 1);
      if (bytes.length > Limits.LAYOUT_BYTES) {
        throw new WidthwiseException(file + " is over 1 MiB. Is it the data file instead?");
      }
      return new String(bytes, UTF_8);
    }
  }
}
