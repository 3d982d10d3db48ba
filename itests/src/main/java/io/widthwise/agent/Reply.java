package io.widthwise.agent;

import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What an engine made of a request. */
public final class Reply implements Serializable {
  private static final long serialVersionUID = 1;

  private final List<String> columns = new ArrayList<>();
  private final List<List<@Nullable String>> rows = new ArrayList<>();
  private final Map<String, Long> counters = new TreeMap<>();
  private String output = "";
  private @Nullable String error;

  static Reply failure(Throwable cause) {
    StringWriter trace = new StringWriter();
    cause.printStackTrace(new PrintWriter(trace));
    Reply reply = new Reply();
    reply.fail(trace.toString());
    return reply;
  }

  void fail(String message) {
    error = message;
  }

  /** Takes a name with or without its table's. */
  void addColumn(String name, Object type) {
    columns.add(name.substring(name.lastIndexOf('.') + 1) + " " + type);
  }

  void addRow(Iterable<? extends @Nullable Object> values) {
    List<@Nullable String> row = new ArrayList<>();
    values.forEach(value -> row.add(value == null ? null : value.toString()));
    rows.add(row);
  }

  void print(String text) {
    output += text;
  }

  void count(String group, String name, long value) {
    counters.merge(group + "." + name, value, Long::sum);
  }

  /** Each column as {@code name type}. */
  public List<String> columns() {
    return columns;
  }

  public List<List<@Nullable String>> rows() {
    return rows;
  }

  /** Keyed by {@code group.name} and summed over the jobs. */
  public Map<String, Long> counters() {
    return counters;
  }

  /** What a command-line client printed as its result. */
  public String output() {
    return output;
  }

  public @Nullable String error() {
    return error;
  }
}
