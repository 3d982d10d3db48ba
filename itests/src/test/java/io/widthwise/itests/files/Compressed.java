package io.widthwise.itests.files;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Compresses test files. */
final class Compressed {
  private Compressed() {}

  static byte[] gzip(byte[] bytes) {
    return compress(CompressorStreamFactory.GZIP, bytes);
  }

  static byte[] bzip2(byte[] bytes) {
    return compress(CompressorStreamFactory.BZIP2, bytes);
  }

  private static byte[] compress(String format, byte[] bytes) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(format, file)) {
      out.write(bytes);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    return file.toByteArray();
  }
}
