package io.widthwise.cli.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** How a file is compressed. As in Hadoop, the end of its name decides. */
public enum Compression {
  GZIP(".gz"),
  BZIP2(".bz2"),
  NONE("");

  private static final int BUFFER_BYTES = 1 << 16;

  private final String suffix;

  Compression(String suffix) {
    this.suffix = suffix;
  }

  public static Compression of(Path file) {
    String name = file.toString();
    return name.endsWith(GZIP.suffix) ? GZIP : name.endsWith(BZIP2.suffix) ? BZIP2 : NONE;
  }

  public String suffix() {
    return suffix;
  }

  InputStream expand(InputStream stored) throws IOException {
    InputStream buffered = new BufferedInputStream(stored, BUFFER_BYTES);
    return switch (this) {
      // The JDK's own stream takes a cut last member for the end of the file.
      case GZIP -> new GzipCompressorInputStream(buffered, true);
      case BZIP2 -> new BZip2CompressorInputStream(buffered, true);
      case NONE -> stored;
    };
  }
}
