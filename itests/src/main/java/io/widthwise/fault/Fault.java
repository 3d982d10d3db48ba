package io.widthwise.fault;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Fails the first task attempt that reaches it. A file on the local disk remembers that it has. */
final class Fault {
  private Fault() {}

  /** A marker whose name ends in {@code halt} stops the JVM with its files still open. */
  static void strikeOnce(String marker) {
    try {
      if (new File(marker).createNewFile()) {
        if (marker.endsWith("halt")) {
          Runtime.getRuntime().halt(1);
        }
        throw new IllegalStateException("A test fails this attempt on purpose");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
