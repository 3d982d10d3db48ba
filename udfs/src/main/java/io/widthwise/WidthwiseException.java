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
}
