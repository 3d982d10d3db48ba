package io.widthwise.spool;

import io.widthwise.layout.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dashes under a heading, which show where each column lies. */
public final class Ruler {
  private static final String SEPARATOR = "[ |+,;:]{1,3}";
  private static final int FEWEST_DASHES = 3;

  private final List<Position> columns;
  private final int gap;

  private Ruler(List<Position> columns, int gap) {
    this.columns = columns;
    this.gap = gap;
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
        int gap = separator == null ? 1 : separator.length();
        return dashes >= FEWEST_DASHES || columns.size() == 1 ? new Ruler(columns, gap) : null;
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
    int gap = parts.stream().mapToInt(part -> part.gap).max().orElse(1);
    int shift = 0;
    for (Ruler part : parts) {
      for (Position column : part.columns) {
        columns.add(column.shifted(shift));
      }
      shift += part.width() + gap;
    }
    return new Ruler(columns, gap);
  }

  public List<Position> columns() {
    return columns;
  }

  int width() {
    return columns.get(columns.size() - 1).end();
  }

  /** The width of what stands between two columns. */
  int gap() {
    return gap;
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
    return covers && (columns.size() > 1 || field.isOpen() || field.end() <= width() + gap);
  }

  @Override
  public String toString() {
    return columns.size() <= 30 ? columns.toString() : columns.subList(0, 30) + " and on";
  }
}
