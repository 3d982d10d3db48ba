package io.widthwise.spool;

import io.widthwise.layout.Encoding;
import io.widthwise.layout.Field;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import java.io.IOException;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Tells what each line of a spool is, from a bounded stretch of text around it. */
final class SpoolLines {
  enum Role {
    DATA,
    /** Data that has the look of the rest of a value from the line above. */
    OVERFLOW,
    BLANK,
    PAGE_TOP,
    NOTICE,
    END
  }

  private final Lookahead lines;
  private final Encoding encoding;
  private final SpoolText text;
  private final Notices notices;
  private final @Nullable PageTop top;
  private final ObjLongConsumer<Ruler> laterRulers;
  private final List<Field> fields;
  private int topLinesLeft;
  private boolean afterData;

  SpoolLines(
      Lookahead lines,
      Encoding encoding,
      SpoolText text,
      Notices notices,
      @Nullable PageTop top,
      ObjLongConsumer<Ruler> laterRulers,
      List<Field> fields) {
    this.lines = lines;
    this.encoding = encoding;
    this.text = text;
    this.notices = notices;
    this.top = top;
    this.laterRulers = laterRulers;
    this.fields = fields;
  }

  Role next(RawRecord line) throws IOException {
    if (!lines.next(line)) {
      return Role.END;
    }
    Role role = roleOf(line);
    afterData = role == Role.DATA || role == Role.OVERFLOW;
    return role;
  }

  private Role roleOf(RawRecord line) throws IOException {
    if (topLinesLeft > 0) {
      topLinesLeft--;
      return Role.PAGE_TOP;
    }
    if (line.isBlank(encoding)) {
      // In a wrapped row a blank line counts, so the one that opens a page must not.
      return top != null && top.isWrapped() && startsPage(top, line, 1)
          ? Role.PAGE_TOP
          : Role.BLANK;
    }
    if (notices.mayBeOne(line) && isNotice(line)) {
      return Role.NOTICE;
    }
    if (top != null && (!afterData || top.mayStartWith(line)) && startsPage(top, line, 0)) {
      return Role.PAGE_TOP;
    }
    if (line.following() == '-' && isOtherHeading(line)) {
      topLinesLeft = 1;
      return Role.PAGE_TOP;
    }
    if (top == null && !afterData && text.namesFields(line, fields)) {
      return Role.PAGE_TOP;
    }
    boolean beforeEmptyLine = line.following() == '\n' || line.following() == '\r';
    return beforeEmptyLine && afterData && top != null && isOverflow(top, line)
        ? Role.OVERFLOW
        : Role.DATA;
  }

  private boolean isNotice(RawRecord line) throws IOException {
    String found = text.of(line);
    return notices.take(found, line.offset())
        || (found.endsWith(":") && Notices.leadsFailure(found, text.of(lines.below(line, 1))));
  }

  private boolean startsPage(PageTop known, RawRecord line, int distance) throws IOException {
    boolean starts = known.startsAt(lines, line, distance);
    topLinesLeft = starts ? known.lineCount() - 1 + distance : 0;
    return starts;
  }

  /** The heading of a second query, or of a second spool that was joined to the first. */
  private boolean isOtherHeading(RawRecord line) throws IOException {
    Ruler ruler = Ruler.parse(text.of(lines.below(line, 1)));
    if (ruler == null || ruler.columns().size() == 1) {
      return false;
    }
    laterRulers.accept(ruler, line.offset());
    return true;
  }

  /**
   * A value too long for its column goes on in the next line, with the other columns empty, and
   * then SQL*Plus adds a blank line where a page has none.
   */
  private boolean isOverflow(PageTop known, RawRecord line) throws IOException {
    List<Position> columns = known.parts().get(0).columns();
    if (known.isWrapped() || columns.size() == 1) {
      return false;
    }
    Position rest = new Position(columns.get(1).start(), known.parts().get(0).width());
    boolean onlyFirst = text.at(line, rest).isEmpty() && !text.of(line).startsWith(" ");
    if (!onlyFirst && !text.at(line, columns.get(0)).isEmpty()) {
      return false;
    }
    String second = text.of(lines.below(line, 2));
    if (second.isEmpty()) {
      return !text.of(lines.below(line, 3)).isEmpty();
    }
    return !known.startsAt(lines, line, 2)
        && !Notices.endsResult(second)
        && Ruler.parse(text.of(lines.below(line, 3))) == null;
  }
}
