package io.widthwise.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Says every ten seconds that long work is still going on. */
final class Progress implements AutoCloseable {
  private static final long PERIOD_MILLIS = 10_000;

  private final Timer timer = new Timer("progress", true);

  Progress(PrintWriter err, Supplier<String> state) {
    long start = System.nanoTime();
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            err.println("  " + seconds + " s: " + state.get());
          }
        },
        PERIOD_MILLIS,
        PERIOD_MILLIS);
  }

  @Override
  public void close() {
    timer.cancel();
  }
}
