package io.widthwise.cli.show;

import io.widthwise.rows.RowDecoder;
import java.io.Closeable;
import java.io.IOException;

/** Prints whole rows: of one that fails half-way, nothing. Closing prints what is still held. */
public interface RowPrinter extends Closeable {
  void print(RowDecoder row) throws IOException;
}
