package io.widthwise.harness;

import static java.util.stream.Collectors.joining;

import io.widthwise.agent.Reply;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a statement or a script gave when it succeeded. */
public final class Result {
  private final Reply reply;

  Result(Reply reply) {
    this.reply = reply;
  }

  /** Each row with tabs between its values and {@code NULL} for a missing one. */
  public List<String> rows() {
    return rows("NULL");
  }

  public List<String> rows(String nullText) {
    return cells().stream()
        .map(row -> row.stream().map(cell -> Objects.toString(cell, nullText)))
        .map(row -> row.collect(joining("\t")))
        .toList();
  }

  /** Each row's values, with null for a missing one. */
  public List<List<String>> cells() {
    return reply.rows();
  }

  /** {@code name type} in Hive, {@code name: type} in Pig. */
  public List<String> columns() {
    return reply.columns();
  }

  /** What Beeline or Pig printed on standard output. */
  public String output() {
    return reply.output();
  }

  /** The jobs' counters by {@code group.name}. */
  public Map<String, Long> counters() {
    return reply.counters();
  }

  /** The sum of the counters of this name in any group; 0 when there is none. */
  public long counter(String name) {
    return counters().entrySet().stream()
        .filter(counter -> counter.getKey().endsWith("." + name))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }
}
