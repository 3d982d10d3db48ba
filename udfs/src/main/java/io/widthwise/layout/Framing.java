package io.widthwise.layout;

/** How a file is divided into records. */
public enum Framing {
  LINES,
  /** Records of one length with nothing between them. */
  FIXED,
  /** SQL*Plus output as it was saved. */
  SPOOL,
  /** Each record follows IBM's four-byte record descriptor word. */
  RDW,
}
