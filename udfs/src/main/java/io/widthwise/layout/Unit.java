package io.widthwise.layout;

/** What a layout's positions count. */
public enum Unit {
  /** Code points. */
  CHARS,
  BYTES,
  /** The cells of a terminal. */
  COLUMNS,
}
