package io.widthwise.cli.show;

import io.widthwise.fields.Cutter;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A stretch of a record, unit by unit. A character's text is at its first unit; the rest are "".
 */
public record Line(List<String> units) {
  /** Text copied from a web page lines up by these. */
  private static final String NO_BREAK_SPACE = "\u00A0";

  private static final String[] ASCII =
      IntStream.range(0, 0x80).mapToObj(Character::toString).toArray(String[]::new);

  /** As much of the stretch as the cutter's record has. */
  public static Line of(Cutter cutter, Position stretch) {
    RawRecord record = cutter.record();
    List<String> units = new ArrayList<>();
    int previous = -1;
    for (int unit = stretch.start(); unit < stretch.end(); unit++) {
      int from = cutter.nearestIndexOf(unit, -1);
      if (from >= record.end()) {
        break;
      }
      if (record.isAscii()) {
        units.add(ASCII[record.bytes()[from]]);
      } else {
        units.add(
            from == previous
                ? ""
                : cutter.show(from, Math.max(from, cutter.nearestIndexOf(unit + 1, 1))));
      }
      previous = from;
    }
    return new Line(units);
  }

  public int width() {
    return units.size();
  }

  public boolean isBlank(int unit) {
    return unit < 0 || unit >= width() || isBlank(units.get(unit));
  }

  private static boolean isBlank(String unit) {
    return unit.equals(" ")
        || unit.equals("\0")
        || unit.equals("\f")
        || unit.equals(NO_BREAK_SPACE);
  }

  /** The text at a position, without the blanks around it. */
  public String at(Position position) {
    int from = Math.min(position.start(), width());
    return String.join("", units.subList(from, Math.min(position.end(), width())))
        .replace(NO_BREAK_SPACE, " ")
        .trim();
  }
}
