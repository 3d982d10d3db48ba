package io.widthwise.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.benchmark.Lane.Role;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Runs a race's entrants in turn, and accepts no time whose answer differs from ours. */
final class Referee {
  /** A short race is noisy and cheap, so it goes on until it has taken this long. */
  private static final double LEAST_SECONDS = 8;

  private Referee() {}

  /** Runs each entrant once, and returns the seconds that each took. */
  static Map<Lane, Double> compare(Race race) {
    Map<Lane, Double> seconds = new LinkedHashMap<>();
    List<String> ours = List.of();
    for (Map.Entry<Lane, Entrant> entry : race.entrants().entrySet()) {
      Lane lane = entry.getKey();
      long start = System.nanoTime();
      Supplier<List<String>> finished = entry.getValue().run();
      seconds.put(lane, (System.nanoTime() - start) / 1e9);
      List<String> answer = finished.get().stream().sorted().toList();
      if (lane.role() == Role.OURS) {
        ours = answer;
        assertThat(ours).as("our answer").isNotEmpty();
      } else if (lane.role() != Role.FLOOR) {
        assertThat(ours).as("our answer, against that of %s", lane.label()).isEqualTo(answer);
      }
    }
    return seconds;
  }

  /** Each lane's median seconds. */
  static Map<Lane, Double> time(Race race, int runs, PrintStream progress) {
    Map<Lane, List<Double>> times = new LinkedHashMap<>();
    double elapsed = 0;
    for (int run = 0; run < runs || elapsed < LEAST_SECONDS; run++) {
      for (Map.Entry<Lane, Double> time : compare(race).entrySet()) {
        times.computeIfAbsent(time.getKey(), lane -> new ArrayList<>()).add(time.getValue());
        elapsed += time.getValue();
        progress.printf(Locale.ROOT, "  %s %.2f s", time.getKey().label(), time.getValue());
      }
      progress.println();
    }
    Map<Lane, Double> medians = new LinkedHashMap<>();
    times.forEach((lane, seconds) -> medians.put(lane, median(seconds)));
    return medians;
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
