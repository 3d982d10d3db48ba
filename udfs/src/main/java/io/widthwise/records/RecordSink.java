package io.widthwise.records;

import io.widthwise.bytes.ByteBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Writes records to one file, many at a time. */
public final class RecordSink implements Closeable {
  private static final int FLUSH_BYTES = 64 << 10;

  private final OutputStream out;
  private final ByteBuilder pending = new ByteBuilder();
  private boolean started;

  public RecordSink(OutputStream out) {
    this.out = out;
  }

  public void write(RecordFrame frame, byte[] record, int length) throws IOException {
    if (!started) {
      started = true;
      frame.appendFileStart(pending);
    }
    frame.append(record, length, pending);
    if (pending.length() >= FLUSH_BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    out.write(pending.array(), 0, pending.length());
    pending.clear();
  }

  @Override
  public void close() throws IOException {
    try (OutputStream unused = out) {
      flush();
    }
  }
}
