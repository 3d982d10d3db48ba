package io.widthwise.rows;

/** Hears of what reading passes over. */
public interface ReadListener {
  ReadListener NONE = new ReadListener() {};

  /** A bad value became NULL. */
  default void nulled(Fault fault) {}

  /** A bad record was left out; this is its first fault. */
  default void skipped(Fault fault) {}

  /** A record was left out by {@code match}. */
  default void unmatched() {}

  /** A spool said how many rows its query selected. */
  default void rowsSelected(long count) {}
}
