package io.widthwise.records;

import io.widthwise.WidthwiseException;

/**
 * A fault after which a file's records cannot be trusted or found, whatever {@code on.error} says.
 */
public final class BadFileException extends WidthwiseException {
  private static final long serialVersionUID = 1L;

  public BadFileException(String file, long offset, String problem) {
    super("Cannot read " + file + " at byte offset " + offset + ": " + problem);
  }
}
