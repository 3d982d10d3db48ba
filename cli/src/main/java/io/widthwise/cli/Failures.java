package io.widthwise.cli;

import io.widthwise.WidthwiseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/** Puts a failure into the words that a user sees. */
final class Failures {
  private Failures() {}

  /**
   * Empty when there is nothing to say: whatever read our output, such as {@code head}, has had
   * enough. A failure that is neither the user's nor the system's is a bug, and is thrown on.
   */
  static Optional<String> describe(Exception failure) throws Exception {
    Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
    if (!(cause instanceof WidthwiseException || cause instanceof IOException)) {
      throw failure;
    }
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof NoSuchFileException) {
      return Optional.of("No such file or folder: " + message);
    }
    if (cause instanceof AccessDeniedException) {
      return Optional.of("Permission denied: " + message);
    }
    if (cause instanceof FileAlreadyExistsException) {
      return Optional.of("Already exists: " + message);
    }
    if (cause instanceof FileSystemLoopException) {
      return Optional.of("A link leads back to its own folder: " + message);
    }
    return message.equals("Broken pipe") ? Optional.empty() : Optional.of(message);
  }
}
