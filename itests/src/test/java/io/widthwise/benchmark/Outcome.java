package io.widthwise.benchmark;

import io.widthwise.benchmark.Lane.Role;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The median seconds of each lane of a race. */
record Outcome(Event event, long rows, Map<Lane, Double> seconds) {
  List<Lane> stockLanes() {
    return seconds.keySet().stream().filter(lane -> lane.role() == Role.STOCK).toList();
  }

  Optional<Double> secondsOf(Role role) {
    return seconds.keySet().stream()
        .filter(lane -> lane.role() == role)
        .findAny()
        .map(seconds::get);
  }

  double ours() {
    return secondsOf(Role.OURS).orElseThrow();
  }

  /** How many times faster ours is, to the one decimal that is shown. */
  double ratio(Lane stock) {
    return Math.round(10 * seconds.get(stock) / ours()) / 10.0;
  }

  boolean meets(Lane stock) {
    return ratio(stock) >= stock.target();
  }

  /** Our time above the floor, as a part of the stock way's whole time. */
  Optional<Double> ourShare(Lane stock) {
    return secondsOf(Role.FLOOR).map(floor -> Math.max(0, ours() - floor) / seconds.get(stock));
  }
}
