package io.widthwise.records;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The read buffer: a view that slides along a file and never shows its footer bytes. */
public final class ByteWindow {
  /** Small enough to stay in a core's cache between finding records and converting them. */
  private static final int USUAL_SIZE = 128 << 10;

  private final String file;
  private final InputStream input;
  private final int footerBytes;
  private byte[] bytes;
  private long firstOffset;
  private int position;
  private int limit;
  private int filled;
  private boolean exhausted;
  private boolean pinned;

  public ByteWindow(String file, InputStream input, int footerBytes) {
    this(file, input, footerBytes, USUAL_SIZE);
  }

  ByteWindow(String file, InputStream input, int footerBytes, int size) {
    this.file = file;
    this.input = input;
    this.footerBytes = footerBytes;
    this.bytes = new byte[size + 2 * footerBytes];
  }

  byte[] bytes() {
    return bytes;
  }

  int position() {
    return position;
  }

  int limit() {
    return limit;
  }

  void advanceTo(int newPosition) {
    position = newPosition;
  }

  /** The offset in the file of the next byte to be used. */
  public long offset() {
    return firstOffset + position;
  }

  /** While pinned it forgets nothing, so that {@link #seek} can go back even on a pipe. */
  public void pin() {
    pinned = true;
  }

  public void unpin() {
    pinned = false;
  }

  /** Whether {@code count} bytes lie ahead, after reading if need be. */
  boolean has(int count) throws IOException {
    while (limit - position < count) {
      if (!readMore()) {
        return false;
      }
    }
    return true;
  }

  /** Reads on, which may move the bytes; false if the file had already ended. */
  boolean readMore() throws IOException {
    if (exhausted) {
      return false;
    }
    if (!pinned && position > 0) {
      System.arraycopy(bytes, position, bytes, 0, filled - position);
      firstOffset += position;
      filled -= position;
      position = 0;
    }
    if (filled > bytes.length / 2) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    while (filled < bytes.length && !exhausted) {
      int count = input.read(bytes, filled, bytes.length - filled);
      exhausted = count < 0;
      filled += Math.max(count, 0);
    }
    limit = Math.max(position, filled - footerBytes);
    return true;
  }

  /** Moves forward to any offset, or back to one that is still in view. */
  public void seek(long offset) throws IOException {
    long ahead = offset - (firstOffset + filled);
    if (ahead <= 0) {
      position = (int) (offset - firstOffset);
      limit = Math.max(position, filled - footerBytes);
      return;
    }
    while (ahead > 0 && !exhausted) {
      long skipped = input.skip(ahead);
      if (skipped <= 0) {
        exhausted = input.read() < 0;
        skipped = 1;
      }
      ahead -= skipped;
    }
    firstOffset = offset;
    position = 0;
    limit = 0;
    filled = 0;
  }

  public BadFileException badFile(long offset, String problem) {
    return new BadFileException(file, offset, problem);
  }
}
