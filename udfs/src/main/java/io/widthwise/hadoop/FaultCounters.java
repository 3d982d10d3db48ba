package io.widthwise.hadoop;

import io.widthwise.rows.Fault;
import io.widthwise.rows.ReadListener;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts what {@code on.error} passes over in a job's counters, and logs the first few. */
public final class FaultCounters implements ReadListener {
  public static final String GROUP = "Widthwise";

  private static final Logger LOG = LoggerFactory.getLogger(FaultCounters.class);
  private static final int MOST_LOGGED = 5;

  private final Consumer<String> increment;
  private int logged;

  /** Counts by {@code increment}, which adds one to the named counter of {@link #GROUP}. */
  public FaultCounters(Consumer<String> increment) {
    this.increment = increment;
  }

  @Override
  public void nulled(Fault fault) {
    count("BAD_FIELDS_NULLED", fault);
  }

  @Override
  public void skipped(Fault fault) {
    count("BAD_RECORDS_SKIPPED", fault);
  }

  private void count(String counter, Fault fault) {
    increment.accept(counter);
    if (logged < MOST_LOGGED) {
      logged++;
      LOG.warn("{} ({}; the first {} are logged)", fault.message(), counter, MOST_LOGGED);
    }
  }
}
