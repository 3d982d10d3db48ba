package io.widthwise.benchmark;

import io.widthwise.benchmark.Lane.Role;
import java.util.LinkedHashMap;
import java.util.Map;

/** Our way to do some work, and the ways that it is measured against. */
public final class Race {
  private final long rows;
  private final Map<Lane, Entrant> entrants = new LinkedHashMap<>();

  private Race(long rows) {
    this.rows = rows;
  }

  /** Starts a race over this many input rows. */
  public static Race of(long rows, Entrant ours) {
    return new Race(rows).add(new Lane(Role.OURS, "ours", 0), ours);
  }

  /** Adds a stock way, which ours should beat by the factor {@code target}. */
  public Race against(String label, double target, Entrant stock) {
    return add(new Lane(Role.STOCK, label, target), stock);
  }

  /** Adds the same work with a reader or function that does nothing. Its answer is ignored. */
  public Race floor(Entrant idle) {
    return add(new Lane(Role.FLOOR, "floor", 0), idle);
  }

  /** Adds the same query on ORC, which no reader of text can hope to beat. */
  public Race limit(Entrant orc) {
    return add(new Lane(Role.LIMIT, "ORC", 0), orc);
  }

  long rows() {
    return rows;
  }

  Map<Lane, Entrant> entrants() {
    return entrants;
  }

  Race oursAlone() {
    entrants.keySet().removeIf(lane -> lane.role() != Role.OURS);
    return this;
  }

  private Race add(Lane lane, Entrant entrant) {
    entrants.put(lane, entrant);
    return this;
  }
}
