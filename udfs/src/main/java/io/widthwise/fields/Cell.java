package io.widthwise.fields;

import io.widthwise.bytes.Words;

/** The bytes at one position of a record. One instance is pointed at cell after cell. */
public final class Cell {
  private byte[] bytes = new byte[0];
  private int from;
  private int to;
  private int missing;

  void set(byte[] newBytes, int newFrom, int newTo, int newMissing) {
    if (bytes != newBytes) {
      bytes = newBytes;
    }
    from = newFrom;
    to = newTo;
    missing = newMissing;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  /** How many of the position's units lie past the end of the record. */
  public int missing() {
    return missing;
  }

  /** Whether its text is nothing but spaces and NULs. */
  public boolean isBlank() {
    return Words.skipBlanks(bytes, from, to) == to;
  }
}
