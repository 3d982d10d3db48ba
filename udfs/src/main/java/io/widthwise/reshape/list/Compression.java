package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Shrinks a very large partial result. Hive and Tez hold about six copies of one on its way to a
 * reducer, which is what would exhaust a small heap.
 */
final class Compression {
  /** Smaller partial results are not worth the time. */
  static final int LEAST_BYTES = 16 << 20;

  private static final int CHUNK = 1 << 16;

  private Compression() {}

  /** Returns the compressed bytes, then their length when expanded. */
  static ByteBuilder compress(Slice entries) {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(buffer, deflater, CHUNK)) {
      out.write(entries.array(), entries.from(), entries.length());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    ByteBuilder compressed = new ByteBuilder();
    compressed.reserve(buffer.size() + CHUNK, 0);
    compressed.append(Slice.of(buffer.toByteArray()));
    compressed.appendBigEndian(entries.length(), Integer.BYTES);
    return compressed;
  }

  static int expandedLength(Slice compressed) {
    return ByteBuffer.wrap(compressed.array()).getInt(compressed.to() - Integer.BYTES);
  }

  /** Adds what was compressed to the end of {@code out}. */
  static void expand(Slice compressed, ByteBuilder out) {
    int length = expandedLength(compressed);
    out.reserve(length, 0);
    ByteArrayInputStream bytes =
        new ByteArrayInputStream(compressed.array(), compressed.from(), compressed.length());
    try (DataInputStream in = new DataInputStream(new InflaterInputStream(bytes))) {
      in.readFully(out.array(), out.length(), length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.setLength(out.length() + length);
  }
}
