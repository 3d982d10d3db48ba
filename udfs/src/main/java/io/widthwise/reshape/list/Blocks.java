package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The entries of a very large group, in compressed blocks. One growing array would need twice its
 * size to grow, and the engines hold up to six copies of a partial result: either exhausts a small
 * heap before a list reaches its limit. A block is the length of its entries, then those deflated.
 */
final class Blocks {
  /** Smaller groups are not worth the time. */
  static final int LEAST_BYTES = 16 << 20;

  static final int BLOCK_BYTES = 1 << 20;
  private static final int BUFFER_BYTES = 1 << 16;

  private final Queue<byte[]> blocks = new ArrayDeque<>();
  private int length;
  private int memory;

  /** The length of the entries when expanded. */
  int length() {
    return length;
  }

  int memory() {
    return memory;
  }

  /** Takes the entries out of an array. */
  void takeFrom(ByteBuilder entries) {
    Entries cursor = new Entries().in(entries.array());
    int from = 0;
    for (int at = 0; at < entries.length(); at = cursor.next()) {
      cursor.moveTo(at);
      if (cursor.next() - from >= BLOCK_BYTES || cursor.next() == entries.length()) {
        add(compress(entries.array(), from, cursor.next()));
        from = cursor.next();
      }
    }
    entries.release();
  }

  void add(byte[] block) {
    blocks.add(block);
    length += lengthOf(block);
    memory += block.length;
  }

  /** Moves the entries of one block to the end of an array. */
  void moveOneTo(ByteBuilder entries) {
    byte[] block = blocks.remove();
    length -= lengthOf(block);
    memory -= block.length;
    expand(block, entries);
  }

  /** Every block after its size, with room for this many bytes more. */
  ByteBuilder write(int room) {
    ByteBuilder out = new ByteBuilder();
    out.reserve(memory + Integer.BYTES * blocks.size() + room, 0);
    for (byte[] block : blocks) {
      out.appendBigEndian(block.length, Integer.BYTES);
      out.append(block);
    }
    return out;
  }

  /** Hands over each block of what {@link #write} gave. */
  static void read(Slice written, Consumer<byte[]> each) {
    ByteBuffer in = ByteBuffer.wrap(written.array(), written.from(), written.length());
    while (in.hasRemaining()) {
      byte[] block = new byte[in.getInt()];
      in.get(block);
      each.accept(block);
    }
  }

  private static int lengthOf(byte[] block) {
    return ByteBuffer.wrap(block).getInt();
  }

  private static void expand(byte[] block, ByteBuilder entries) {
    int length = lengthOf(block);
    ByteArrayInputStream deflated =
        new ByteArrayInputStream(block, Integer.BYTES, block.length - Integer.BYTES);
    try (DataInputStream in = new DataInputStream(new InflaterInputStream(deflated))) {
      in.readFully(entries.reserve(length), entries.length(), length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    entries.setLength(entries.length() + length);
  }

  private static byte[] compress(byte[] entries, int from, int to) {
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(block, deflater, BUFFER_BYTES)) {
      new DataOutputStream(block).writeInt(to - from);
      out.write(entries, from, to - from);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return block.toByteArray();
  }
}
