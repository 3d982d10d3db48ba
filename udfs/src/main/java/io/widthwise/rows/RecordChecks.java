package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.fields.Cell;
import io.widthwise.fields.Cutter;
import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Looks for signs that a record's fields are not where the layout says. They are checked whichever
 * fields are read, as a shifted number is still a number.
 */
final class RecordChecks {
  static final String TAB_MEND =
      "If its tabs stand for spaces, set tabs=8; if each is one character, tabs=0.";

  private final Cutter cutter;
  private final Faults faults;
  private final Position[] gaps;
  private final boolean doubtsTabs;
  private final BitSet inClosedField = new BitSet();
  private final int fullWidth;
  private final Cell cell = new Cell();
  private final ByteBuilder room = new ByteBuilder();

  RecordChecks(Layout layout, Cutter cutter, Faults faults) {
    this.cutter = cutter;
    this.faults = faults;
    int openFrom = Integer.MAX_VALUE;
    for (Field field : layout.fields()) {
      if (field.isPositioned() && field.position().isOpen()) {
        openFrom = Math.min(openFrom, field.position().start());
      }
      for (int element = 0; !field.position().isOpen() && element < field.places(); element++) {
        inClosedField.set(field.position(element).start(), field.position(element).end());
      }
    }
    boolean open = openFrom != Integer.MAX_VALUE;
    fullWidth = Math.max(inClosedField.length(), open ? openFrom : 0);
    int edge = layout.options().countsBytes() ? layout.options().encoding().unitBytes() : 1;
    gaps = layout.options().hasBlankGaps() ? gapsBefore(openFrom, edge) : new Position[0];
    doubtsTabs =
        layout.options().leavesTabsOpen()
            && !inClosedField.isEmpty()
            && (layout.options().encoding().isAsciiCompatible() || cutter.recodes());
  }

  /** Before the first field and after the last, only the character that touches it counts. */
  private Position[] gapsBefore(int openFrom, int edge) {
    List<Position> found = new ArrayList<>();
    int from = inClosedField.nextClearBit(0);
    while (from < openFrom && !(inClosedField.isEmpty() && openFrom == Integer.MAX_VALUE)) {
      int next = inClosedField.nextSetBit(from);
      int to = Math.min(next < 0 ? Integer.MAX_VALUE : next, openFrom);
      found.add(
          to == Integer.MAX_VALUE
              ? new Position(from, from + edge)
              : new Position(from == 0 ? to - edge : from, to));
      from = next < 0 ? openFrom : inClosedField.nextClearBit(next);
    }
    return found.toArray(new Position[0]);
  }

  void run(RawRecord raw) {
    BadValue damage = raw.damage() != null ? raw.damage() : cutter.record().damage();
    if (damage != null) {
      faults.inRecord(damage);
    } else if (doubtsTabs && raw.mayHaveTabs() && hasShrunkByTabs()) {
      faults.inRecord(
          new BadValue("a full line, but it is short and has tabs in its fields", TAB_MEND));
    } else {
      checkGaps();
    }
  }

  private void checkGaps() {
    for (Position gap : gaps) {
      if (cutter.isPlainlyBlank(gap)) {
        continue;
      }
      try {
        cutter.cutText(gap, cell, room);
        if (!cell.isBlank() && !cutter.show(gap).matches("[ \t]*")) {
          throw new BadValue("blanks, as gaps=blank says", shiftMend());
        }
      } catch (BadValue problem) {
        faults.inText("the gap between fields", gap, problem);
        return;
      }
    }
  }

  private String shiftMend() {
    return cutter.record().isAscii() && !(doubtsTabs && cutter.record().mayHaveTabs())
        ? "The columns have shifted, a value is too wide, or the line is no record."
        : "";
  }

  private boolean hasShrunkByTabs() {
    RawRecord record = cutter.record();
    if (cutter.nearestIndexOf(fullWidth, 1) <= record.end()) {
      return false;
    }
    for (int unit = inClosedField.nextSetBit(0);
        unit >= 0;
        unit = inClosedField.nextSetBit(unit + 1)) {
      int index = cutter.nearestIndexOf(unit, 1);
      if (index >= record.end() || record.bytes()[index] == '\t') {
        return index < record.end();
      }
    }
    return false;
  }
}
