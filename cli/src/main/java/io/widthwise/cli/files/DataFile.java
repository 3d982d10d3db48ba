package io.widthwise.cli.files;

import io.widthwise.WidthwiseException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A file's bytes after decompression. It never seeks, so it may be a pipe. */
public final class DataFile extends InputStream {
  private final Path file;
  private final InputStream bytes;

  public DataFile(Path file) throws IOException {
    this.file = file;
    InputStream stored = new FileInputStream(file.toFile());
    try {
      bytes = Compression.of(file).expand(stored);
    } catch (IOException failure) {
      stored.close();
      throw unreadable(failure);
    }
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    try {
      return bytes.read(buffer, offset, length);
    } catch (IOException failure) {
      throw unreadable(failure);
    }
  }

  private WidthwiseException unreadable(IOException failure) {
    String reason = failure.getMessage() == null ? "it is cut short" : failure.getMessage();
    return new WidthwiseException("Cannot read " + file + ": " + reason + ".", failure);
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
