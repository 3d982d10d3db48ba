package io.widthwise.layout;

/** Where a field's value comes from: a position, or one of the {@code @} words. */
public enum Source {
  POSITION,
  RECORD,
  FILE,
  OFFSET,
  ERROR,
}
