package io.widthwise.layout;

/** The sides on which a string loses its blanks. */
public enum Trim {
  BOTH,
  LEFT,
  RIGHT,
  NONE,
}
