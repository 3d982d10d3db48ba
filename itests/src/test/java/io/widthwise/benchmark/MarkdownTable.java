package io.widthwise.benchmark;

import io.widthwise.benchmark.Lane.Role;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The outcomes as a table, a line for each stock way. */
final class MarkdownTable {
  private static final String HEADING =
      """
      | Work | Rows | Ours | Against | Stock | Ratio | Target | Floor | ORC |
      |---|--:|--:|---|--:|--:|---|--:|--:|
      """;

  private MarkdownTable() {}

  static String of(List<Outcome> outcomes) {
    StringBuilder table = new StringBuilder(HEADING);
    for (Outcome outcome : outcomes) {
      for (Lane stock : outcome.stockLanes()) {
        table.append("| ").append(String.join(" | ", cells(outcome, stock))).append(" |\n");
      }
    }
    return table.toString();
  }

  private static List<String> cells(Outcome outcome, Lane stock) {
    boolean first = outcome.stockLanes().indexOf(stock) == 0;
    return List.of(
        first ? outcome.event().title() : "",
        first ? format("%,d", outcome.rows()) : "",
        first ? seconds(outcome.secondsOf(Role.OURS)) : "",
        stock.label(),
        seconds(Optional.of(outcome.seconds().get(stock))),
        format("**%.1fx**", outcome.ratio(stock)),
        verdict(outcome, stock),
        first ? seconds(outcome.secondsOf(Role.FLOOR)) : "",
        first ? seconds(outcome.secondsOf(Role.LIMIT)) : "");
  }

  private static String verdict(Outcome outcome, Lane stock) {
    String target = BigDecimal.valueOf(stock.target()).stripTrailingZeros().toPlainString() + "x";
    if (outcome.meets(stock)) {
      return target;
    }
    Optional<Double> share = outcome.ourShare(stock);
    return target + ", short" + share.map(s -> format(" (our share %.0f%%)", 100 * s)).orElse("");
  }

  private static String seconds(Optional<Double> seconds) {
    return seconds.map(value -> format("%.2f s", value)).orElse("");
  }

  private static String format(String pattern, Object value) {
    return String.format(Locale.ROOT, pattern, value);
  }
}
