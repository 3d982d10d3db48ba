package io.widthwise;

/**
 * One value that cannot be read or written. It knows what was expected and the likely mend; whoever
 * catches it adds where it happened. It has no stack trace, as a file may hold millions.
 */
public final class BadValue extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String expected;
  private final String mend;

  /**
   * @param expected a noun phrase, such as "a whole number"
   * @param mend a sentence, or nothing if the fault's surroundings say more
   */
  public BadValue(String expected, String mend) {
    super(expected, null, false, false);
    this.expected = expected;
    this.mend = mend;
  }

  public String expected() {
    return expected;
  }

  public String mend() {
    return mend;
  }
}
