package io.widthwise.benchmark;

import java.util.List;
import java.util.function.Supplier;

/** One way to do a race's work. */
@FunctionalInterface
public interface Entrant {
  /**
   * Does the work, on the clock. The supplier is called once, off the clock, for the answer's lines
   * in any order.
   */
  Supplier<List<String>> run();
}
