package io.widthwise.cli.ddl;

import io.widthwise.cli.show.Line;
import io.widthwise.layout.Position;
import io.widthwise.spool.PageTop;
import java.util.ArrayList;
import java.util.List;

/** The columns of a spool, which its ruler shows. */
record RuledColumns(Lines rows, List<Position> ruler, List<String> headings) {
  /** One run of dashes under several headings is only a line across the page. */
  static boolean areShownBy(PageTop top) {
    return top.headings().size() > 1 || !top.headings().get(0).strip().contains("  ");
  }

  /** How many rows have something other than a separator between the columns or after them. */
  static long misfits(Lines rows, List<Position> ruler) {
    return rows.all().stream().filter(row -> !between(row, ruler).matches("[|+,;:]*")).count();
  }

  private static String between(Line row, List<Position> ruler) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < ruler.size(); index++) {
      int next = index + 1 < ruler.size() ? ruler.get(index + 1).start() : Integer.MAX_VALUE;
      Position gap = new Position(ruler.get(index).end(), next);
      // The second half of a wide character has no text, but is no blank either.
      text.append(row.at(gap).isEmpty() && !row.isBlank(gap.start()) ? "x" : row.at(gap));
    }
    return text.toString();
  }

  Draft draft(String options) {
    Names names = new Names();
    List<Column> columns = new ArrayList<>();
    for (Position position : ruler) {
      String heading = headings.get(columns.size());
      TypeGuess guess = rows.guess(position);
      // SQL*Plus sets numbers to the right, so digits that fill a column or start it are text.
      boolean digitsOfText =
          guess.isNumber()
              && (!rows.allReach(position, position.end() - 1)
                  || (guess.looksLikeCodes()
                      && position.width() > 1
                      && rows.allReach(position, position.start())));
      columns.add(
          new Column(
              names.next(heading, "c" + (columns.size() + 1)),
              digitsOfText ? "string" : guess.type(position.width()),
              position,
              digitsOfText ? List.of() : guess.options(),
              Names.commentOn(heading)));
    }
    boolean separated =
        rows.all().stream().anyMatch(row -> between(row, ruler).matches("[|+,;:]+"));
    return new Draft(
        separated ? options : Inference.with(options, "gaps=blank"), columns, List.of());
  }
}
