package io.widthwise.fields;

import io.widthwise.bytes.Slice;
import io.widthwise.bytes.Words;

/** The bytes at one position of a record. One instance is pointed at cell after cell. */
public final class Cell extends Slice {
  private int missing;

  void set(byte[] bytes, int from, int to, int newMissing) {
    set(bytes, from, to);
    missing = newMissing;
  }

  /** How many of the position's units lie past the end of the record. */
  public int missing() {
    return missing;
  }

  /** Whether its text is nothing but spaces and NULs. */
  public boolean isBlank() {
    return Words.areBlank(array(), from(), to());
  }
}
