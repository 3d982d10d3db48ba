package io.widthwise.benchmark;

import java.util.List;
import java.util.Locale;

/** The ratios as an SVG picture: a bar for each stock way, with a tick at its target. */
final class BarChart {
  private static final int WIDTH = 960;
  private static final int BARS_LEFT = 600;
  private static final int LONGEST_BAR = 310;
  private static final int TOP = 44;
  private static final int LINE = 18;

  private final StringBuilder shapes = new StringBuilder();
  private final double pixelsPerTime;
  private int y = TOP;

  private BarChart(double largestRatio) {
    pixelsPerTime = LONGEST_BAR / largestRatio;
  }

  static String of(List<Outcome> outcomes) {
    double largest = 1;
    for (Outcome outcome : outcomes) {
      for (Lane stock : outcome.stockLanes()) {
        largest = Math.max(largest, Math.max(stock.target(), outcome.ratio(stock)));
      }
    }
    BarChart chart = new BarChart(largest);
    outcomes.forEach(chart::draw);
    return format(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
        font-family="sans-serif" font-size="12" fill="#1f2328">
        <rect width="%1$d" height="%2$d" fill="white"/>
        <text x="10" y="24" font-size="15" font-weight="bold">Times as fast as the stock way \
        (whole query; a tick marks the target)</text>
        %3$s</svg>
        """,
        WIDTH, chart.y + LINE / 2, chart.shapes);
  }

  private void draw(Outcome outcome) {
    text(10, "start", outcome.event().title());
    for (Lane stock : outcome.stockLanes()) {
      double length = outcome.ratio(stock) * pixelsPerTime;
      double tick = stock.target() * pixelsPerTime;
      text(BARS_LEFT - 8, "end", stock.label());
      rectangle(BARS_LEFT, length, LINE - 6, outcome.meets(stock) ? "#2f81f7" : "#d29922");
      rectangle(BARS_LEFT + tick - 1, 2, LINE - 2, "#1f2328");
      text(BARS_LEFT + Math.max(length, tick) + 6, "start", format("%.1fx", outcome.ratio(stock)));
      y += LINE;
    }
    y += LINE / 3;
  }

  private void rectangle(double x, double width, int height, String colour) {
    shapes.append(
        format(
            "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n",
            x, y + (LINE - height) / 2, width, height, colour));
  }

  private void text(double x, String anchor, String markdown) {
    String escaped = markdown.replace("`", "").replace("&", "&amp;").replace("<", "&lt;");
    shapes.append(
        format(
            "<text x=\"%.1f\" y=\"%d\" text-anchor=\"%s\">%s</text>\n",
            x, y + 13, anchor, escaped));
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
