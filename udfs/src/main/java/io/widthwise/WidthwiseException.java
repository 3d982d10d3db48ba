package io.widthwise;

import org.jspecify.annotations.Nullable;

/** A fault in what a user gave us. The message alone says what is wrong and how to mend it. */
public class WidthwiseException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public WidthwiseException(String message) {
    super(message);
  }

  public WidthwiseException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /**
   * Travels as one of the JDK's exceptions. After ADD JAR, the thread on which Spark receives a
   * task's failure cannot load ours, and would report "UnknownReason".
   */
  protected final Object writeReplace() {
    RuntimeException plain = new RuntimeException(getMessage());
    plain.setStackTrace(getStackTrace());
    return plain;
  }
}
