package io.widthwise.benchmark;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.widthwise.benchmark.races.AllRaces;
import io.widthwise.harness.Scratch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** The benchmark's quick mode: every race runs, and its sides agree. Nothing is timed. */
@Tag("hosts")
class BenchmarkIT {
  @AutoClose private final Venues venues = new Venues(List.of("-XX:TieredStopAtLevel=1"));
  @AutoClose private final Scratch data = new Scratch();

  @TestFactory
  Stream<DynamicTest> allSidesGiveTheSameAnswer() {
    return AllRaces.list().stream().map(event -> dynamicTest(event.name(), () -> compare(event)));
  }

  private void compare(Event event) {
    try (Bench bench = new Bench(venues, data.path(""), Benchmark.QUICK_SIZE)) {
      Referee.compare(event.setUp().apply(bench));
    } catch (RuntimeException | AssertionError e) {
      throw new AssertionError("The race " + event.name() + " failed", e);
    }
  }
}
