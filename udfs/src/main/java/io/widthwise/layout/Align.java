package io.widthwise.layout;

/** The side of its field at which a value stands. */
public enum Align {
  LEFT,
  RIGHT,
}
