package io.widthwise.cli.show;

import io.widthwise.fields.Cutter;
import io.widthwise.layout.Position;
import io.widthwise.rows.Fault;
import java.util.Comparator;
import java.util.List;

/** Draws a bad record under a ruler, with marks beneath what is at fault. */
final class MarkedRecord {
  private static final int SHOWN_UNITS = 100;
  private static final int UNITS_BEFORE = 30;
  private static final int MOST_REASONS = 5;

  private MarkedRecord() {}

  static String draw(Cutter cutter, List<Fault> found) {
    List<Fault> faults =
        found.stream().sorted(Comparator.comparingInt(fault -> fault.position().start())).toList();
    Position first = faults.get(0).position();
    boolean inView = first.start() + Math.min(first.width(), UNITS_BEFORE) <= SHOWN_UNITS;
    int start = inView ? 0 : (first.start() - UNITS_BEFORE) / 10 * 10;
    Line line = Line.of(cutter, new Position(start, start + SHOWN_UNITS));
    // A record that is cut short ends before the field that is at fault.
    int width =
        Math.max(line.width(), first.isOpen() ? 0 : Math.min(first.end() - start, SHOWN_UNITS));

    String scale = scale(start, width);
    StringBuilder ruler = new StringBuilder();
    StringBuilder text = new StringBuilder();
    StringBuilder marks = new StringBuilder();
    int to = 0;
    while (to < width) {
      int from = to++;
      while (to < line.width() && line.units().get(to).isEmpty()) {
        to++;
      }
      // A character may take more cells than units, or fewer.
      String character = from < line.width() ? Texts.harmless(line.units().get(from)) : "";
      int cells = Math.max(to - from, Texts.cells(character));
      ruler.append(scale, from, to).append(" ".repeat(cells - (to - from)));
      text.append(character).append(Texts.padding(character, cells));
      marks.append((isMarked(faults, start + from, start + to) ? "^" : " ").repeat(cells));
    }

    StringBuilder drawing = new StringBuilder();
    for (StringBuilder row : List.of(ruler, text, marks)) {
      drawing.append(("  " + row).stripTrailing()).append('\n');
    }
    faults.stream()
        .limit(MOST_REASONS)
        .forEach(fault -> drawing.append("  " + fault.reason() + "\n"));
    if (faults.size() > MOST_REASONS) {
      drawing.append("  And " + (faults.size() - MOST_REASONS) + " more.\n");
    }
    return drawing.toString();
  }

  /** Each tenth position's number ends over it. */
  private static String scale(int start, int width) {
    StringBuilder scale = new StringBuilder();
    while (scale.length() < width) {
      String number = String.valueOf(start + scale.length() + 10);
      scale.append("....+.....", 0, 10 - number.length()).append(number);
    }
    return scale.toString();
  }

  private static boolean isMarked(List<Fault> faults, int from, int to) {
    return faults.stream()
        .anyMatch(fault -> fault.position().start() < to && from < fault.position().end());
  }
}
