package io.widthwise.layout;

/** How a number is kept in its field. */
public enum Storage {
  TEXT,
  /** A digit a byte, the sign punched over the last one. */
  ZONED,
  /** Two digits a byte, then the sign in half a byte. */
  PACKED,
  /** A big-endian integer. */
  BINARY,
}
