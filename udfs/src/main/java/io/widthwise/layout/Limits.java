package io.widthwise.layout;

/** The sizes past which input is refused. */
public final class Limits {
  public static final int RECORD_BYTES = 16 << 20;
  public static final int LAYOUT_BYTES = 1 << 20;
  public static final int FIELDS = 10_000;

  /** Values in one record, each element of a repeat counted. */
  public static final int VALUES = 1_000_000;

  /** A footer's lines wait in memory until it is known that they are the last. */
  public static final int FOOTER_LINES = 10_000;

  private Limits() {}
}
