package io.widthwise.cli.ddl;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.show.Line;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import java.util.ArrayList;
import java.util.List;

/** The columns of a file with no ruler, found by the blanks that run down between them. */
final class AlignedColumns {
  private final Margins margins;
  private final Sample sample;
  private final Lines rows;
  private final Line heading;
  private final List<Position> runs;

  AlignedColumns(Margins margins, Sample sample) {
    this.margins = margins;
    this.sample = sample;
    rows = margins.rows();
    heading = margins.heading() == null ? new Line(List.of()) : margins.heading();
    List<Line> all = new ArrayList<>(rows.all());
    all.add(heading);
    runs = new Lines(all).runs(this::continues);
  }

  /** Whether the blank between two runs is only the space between two words of one value. */
  private boolean continues(Position left, Position right) {
    if (right.start() - left.end() > 1) {
      return false;
    }
    long filled = rows.cells(right).stream().filter(cell -> !cell.isEmpty()).count();
    boolean headed = !heading.at(right).isEmpty();
    boolean twoWordHeading =
        headed
            && !heading.isBlank(left.end() - 1)
            && !heading.isBlank(right.start())
            && (filled == 0 || rows.cells(left).stream().allMatch(String::isEmpty));
    if (twoWordHeading
        || (!headed && rows.guess(new Position(left.start(), right.end())).isTimestamp())) {
      return true;
    }
    boolean followsWord =
        rows.allReach(right, left.end() - 1) && rows.allReach(right, right.start());
    boolean rare = heading.width() > 0 ? !headed : 2 * filled <= rows.size();
    return rare && followsWord && rows.guess(left).isText();
  }

  Draft draft(String options) {
    if (runs.size() < 2) {
      throw new WidthwiseException(
          "No columns line up in "
              + sample.file()
              + ". If its fields touch, write the layout from the file's"
              + " specification, or use --copybook. If it is delimited, Hive and Pig read it as it is.");
    }
    List<TypeGuess> guesses = runs.stream().map(rows::guess).toList();
    List<Boolean> rightAligned = new ArrayList<>();
    for (int index = 0; index < runs.size(); index++) {
      Position used = rows.used(runs.get(index));
      boolean right = rows.allReach(used, used.end() - 1);
      rightAligned.add(
          right && (guesses.get(index).isNumber() || !rows.allReach(used, used.start())));
    }
    Names names = new Names();
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < runs.size(); index++) {
      TypeGuess guess = guesses.get(index);
      // Beyond the sample, such a code may begin with a zero.
      boolean text =
          guess.isText()
              || (guess.looksLikeCodes()
                  && !sample.isWholeFile()
                  && rows.used(runs.get(index)).width() > 2);
      boolean open = text && index == runs.size() - 1 && FileOptions.parse(options).hasLines();
      Position room = room(index, rightAligned, open);
      List<String> fieldOptions = new ArrayList<>(text ? List.of() : guess.options());
      if (!text
          && guess.isNumber()
          && !(rightAligned.get(index) && rows.used(room).end() == room.end())) {
        fieldOptions.add("align=left");
      }
      String title = heading.at(runs.get(index));
      columns.add(
          new Column(
              names.next(title, "c" + (index + 1)),
              text ? "string" : guess.type(room.width()),
              room,
              fieldOptions,
              Names.commentOn(title)));
    }
    return new Draft(
        margins.addTo(Inference.with(options, "gaps=blank")), columns, margins.notes());
  }

  /**
   * A run and the blanks that its values may grow into. One blank always stays between fields, so
   * that gaps=blank stops a value that grows further.
   */
  private Position room(int index, List<Boolean> rightAligned, boolean open) {
    Position run = runs.get(index);
    int start = index == 0 ? 0 : border(index - 1, rightAligned) + 1;
    int end = index == runs.size() - 1 ? run.end() : border(index, rightAligned);
    return new Position(
        rightAligned.get(index) || index == 0 ? start : run.start(),
        open ? Position.WHOLE_RECORD.end() : rightAligned.get(index) ? run.end() : end);
  }

  /** The blank that stays after a run. */
  private int border(int index, List<Boolean> rightAligned) {
    int first = runs.get(index).end();
    int last = runs.get(index + 1).start() - 1;
    if (rightAligned.get(index)) {
      return first;
    }
    return rightAligned.get(index + 1) ? (first + last) / 2 : last;
  }
}
