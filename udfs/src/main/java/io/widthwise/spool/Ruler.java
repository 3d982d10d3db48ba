package io.widthwise.spool;

import io.widthwise.layout.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dashes under a heading, which show where each column lies. */
public final class Ruler {
  private static final String SEPARATOR = "[ |+,;:]{1,3}";
  private static final int FEWEST_DASHES = 3;

  private final List<Position> columns;
  private final String separator;

  private Ruler(List<Position> columns, String separator) {
    this.columns = columns;
    this.separator = separator;
  }

  /** The ruler that a line is, or null. The line has no trailing blanks. */
  static @Nullable Ruler parse(String line) {
    List<Position> columns = new ArrayList<>();
    String separator = null;
    int dashes = 0;
    int at = 0;
    while (at < line.length() && line.charAt(at) == '-') {
      int start = at;
      while (at < line.length() && line.charAt(at) == '-') {
        at++;
      }
      columns.add(new Position(start, at));
      dashes += at - start;
      if (at == line.length()) {
        boolean enough = dashes >= FEWEST_DASHES || columns.size() == 1;
        return enough ? new Ruler(columns, separator == null ? " " : separator) : null;
      }
      String next = line.substring(at, Math.max(at, line.indexOf('-', at)));
      if (separator == null ? !next.matches(SEPARATOR) : !next.equals(separator)) {
        return null;
      }
      separator = next;
      at += next.length();
    }
    return null;
  }

  /** The ruler that wrapped rulers would have been on one line. */
  static Ruler join(List<Ruler> parts) {
    List<Position> columns = new ArrayList<>();
    String separator =
        Collections.max(parts, Comparator.comparingInt(part -> part.columns.size())).separator;
    int shift = 0;
    for (Ruler part : parts) {
      for (Position column : part.columns) {
        columns.add(column.shifted(shift));
      }
      shift += part.width() + separator.length();
    }
    return new Ruler(columns, separator);
  }

  public List<Position> columns() {
    return columns;
  }

  int width() {
    return columns.get(columns.size() - 1).end();
  }

  /** The width of what stands between two columns. */
  int gap() {
    return separator.length();
  }

  /** Whether trimmed text is what may stand between two columns. */
  boolean separates(String text) {
    return text.isEmpty() || text.equals(separator.trim());
  }

  /** Whether a field takes whole columns, and at least one. */
  boolean agreesWith(Position field) {
    boolean covers = false;
    for (Position column : columns) {
      boolean overlaps = field.start() < column.end() && column.start() < field.end();
      if (overlaps && (field.start() > column.start() || field.end() < column.end())) {
        return false;
      }
      covers |= overlaps;
    }
    // A lone run of dashes may be a value, so it must be the field's very width.
    return covers && (columns.size() > 1 || field.isOpen() || field.end() <= width() + gap());
  }

  @Override
  public String toString() {
    return columns.size() <= 30 ? columns.toString() : columns.subList(0, 30) + " and on";
  }
}
