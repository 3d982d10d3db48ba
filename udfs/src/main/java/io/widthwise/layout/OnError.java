package io.widthwise.layout;

/** What a bad record leads to. */
public enum OnError {
  FAIL,
  NULL,
  SKIP,
}
