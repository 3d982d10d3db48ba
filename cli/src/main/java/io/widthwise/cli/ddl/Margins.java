package io.widthwise.cli.ddl;

import io.widthwise.Excerpt;
import io.widthwise.cli.show.Line;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The titles, heading and last line around the rows of a file with no ruler. To take a row for one
 * would lose it, so each must plainly be no row, and the user is told.
 */
final class Margins {
  static final int MOST_HEADER_LINES = 6;

  private final Lines lines;
  private final List<Integer> lineNumbers;
  private final List<Position> runs;
  private final List<TypeGuess> guesses;
  private int first;
  private int end;
  private @Nullable Line heading;

  /** The user's own header.lines or footer.lines, among the options given, ends the search. */
  Margins(Lines lines, List<Integer> lineNumbers, boolean wholeFile, String given) {
    this.lines = lines;
    this.lineNumbers = lineNumbers;
    end = lines.size();
    int candidates = Math.min(MOST_HEADER_LINES, lines.size() / 2);
    int bodyStart =
        candidates + (candidates + 1 < end && isUnderline(lines.all().get(candidates)) ? 1 : 0);
    Lines body = lines.from(bodyStart, end - bodyStart > 2 ? end - 1 : end);
    runs =
        body.runs(
            (left, right) ->
                right.start() - left.end() == 1
                    && body.guess(left).isText()
                    && body.guess(right).isText());
    guesses = runs.stream().map(body::guess).toList();
    if (!FileOptions.parse(given).hasLines()) {
      return;
    }
    if (!Inference.has(given, "header.lines=")) {
      findHeader(candidates);
    }
    if (wholeFile && end - first > 2 && !Inference.has(given, "footer.lines=")) {
      end -= isRemark(lines.all().get(end - 1)) ? 1 : 0;
    }
  }

  private void findHeader(int candidates) {
    for (int index = 0; index < candidates && heading == null; index++) {
      Line line = lines.all().get(index);
      if (isUnderline(lines.all().get(index + 1))) {
        first = index + 2;
        heading = isOverEachColumn(line) ? line : null;
      } else if (hasTypedValue(line) && !bridgesColumns(line)) {
        return;
      } else if (hasTypedColumns() && isOverEachColumn(line)) {
        first = index + 1;
        heading = line;
      } else if (isRemark(line) || (bridgesColumns(line) && isBeforeBlankLine(index))) {
        first = index + 1;
      }
    }
  }

  private static boolean isUnderline(Line line) {
    return line.at(Position.WHOLE_RECORD).matches("[-=_+| ]{3,}");
  }

  private boolean isBeforeBlankLine(int index) {
    return lineNumbers.get(index + 1) > lineNumbers.get(index) + 1;
  }

  /** Words where numbers or dates belong, and not in the shape of a row. */
  private boolean isRemark(Line line) {
    List<String> cells =
        typedColumns().mapToObj(index -> wordsOver(line, runs.get(index))).toList();
    return !hasTypedValue(line)
        && !cells.stream().allMatch(String::isEmpty)
        && (cells.contains("") || bridgesColumns(line));
  }

  private IntStream typedColumns() {
    return IntStream.range(0, runs.size()).filter(index -> !guesses.get(index).isText());
  }

  private boolean hasTypedColumns() {
    return typedColumns().findAny().isPresent();
  }

  private boolean hasTypedValue(Line line) {
    return typedColumns()
        .anyMatch(index -> guesses.get(index).admits(wordsOver(line, runs.get(index))));
  }

  /** A heading has a word over each column of numbers or dates, and over most columns. */
  private boolean isOverEachColumn(Line line) {
    long headed = IntStream.range(0, runs.size()).filter(index -> hasWordFor(line, index)).count();
    return !bridgesColumns(line)
        && typedColumns().allMatch(index -> hasWordFor(line, index))
        && 2 * headed > runs.size();
  }

  /** Whether a word stands over or beside a run, and not over the runs next to it. */
  private boolean hasWordFor(Line line, int index) {
    int from = index == 0 ? 0 : wordAround(line, runs.get(index - 1)).end();
    int to = index + 1 < runs.size() ? wordAround(line, runs.get(index + 1)).start() : line.width();
    return from < to && !line.at(new Position(from, to)).isEmpty();
  }

  /** Whether one word of the line reaches from one column into the next. */
  private boolean bridgesColumns(Line line) {
    for (int index = 1; index < runs.size(); index++) {
      if (wordAround(line, runs.get(index - 1)).end() > runs.get(index).start()) {
        return true;
      }
    }
    return false;
  }

  private static String wordsOver(Line line, Position run) {
    return line.at(wordAround(line, run));
  }

  /** The run, widened to the ends of any word that it cuts. */
  private static Position wordAround(Line line, Position run) {
    int from = run.start();
    int to = run.end();
    while (!line.isBlank(from) && !line.isBlank(from - 1)) {
      from--;
    }
    while (!line.isBlank(to - 1) && !line.isBlank(to)) {
      to++;
    }
    return new Position(from, to);
  }

  Lines rows() {
    return lines.from(first, end);
  }

  @Nullable Line heading() {
    return heading;
  }

  String addTo(String options) {
    return options
        + (first > 0 ? " header.lines=" + lineNumbers.get(first - 1) : "")
        + (end < lines.size() ? " footer.lines=1" : "");
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      if (index < first || index >= end) {
        notes.add(
            "Skipped as no row: " + Excerpt.of(lines.all().get(index).at(Position.WHOLE_RECORD)));
      }
    }
    if (heading == null) {
      notes.add("No heading was found, so the columns are numbered.");
    }
    return notes;
  }
}
