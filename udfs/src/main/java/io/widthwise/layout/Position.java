package io.widthwise.layout;

import io.widthwise.syntax.SyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A run of units in a record. Users count from one, inclusive; this counts as Java does. */
public final class Position {
  private static final int OPEN = Integer.MAX_VALUE;
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(-(\\d{1,9})?)?");
  private static final Pattern NEXT = Pattern.compile("\\+(\\d{1,9})");

  public static final Position WHOLE_RECORD = new Position(0, OPEN);

  private final int start;
  private final int end;

  public Position(int start, int end) {
    this.start = start;
    this.end = end;
  }

  static boolean isMeant(String word) {
    return word.matches("\\+.*|\\d[^\\p{L}_]*");
  }

  /** Reads {@code 12-21}, {@code 12}, {@code 80-} or {@code +10}, which starts at {@code next}. */
  static Position parse(String text, int next) {
    Matcher range = RANGE.matcher(text);
    Matcher width = NEXT.matcher(text);
    long start;
    long end;
    if (range.matches()) {
      start = Long.parseLong(range.group(1)) - 1;
      String last = range.group(2) == null ? range.group(1) : range.group(3);
      end = last == null ? OPEN : Long.parseLong(last);
    } else if (width.matches() && next != OPEN) {
      start = next;
      end = start + Long.parseLong(width.group(1));
    } else if (width.matches()) {
      throw SyntaxException.invalid("position", text, "The field before it runs to the end.");
    } else {
      throw SyntaxException.invalid("position", text, "Write 12-21, 12, 80- or +10.");
    }
    if (start < 0 || end <= start) {
      throw SyntaxException.invalid(
          "position", text, "Positions count from 1, and the last is not before the first.");
    }
    if (start >= Limits.RECORD_BYTES || (end != OPEN && end > Limits.RECORD_BYTES)) {
      throw SyntaxException.invalid("position", text, "A record is at most 16 MiB.");
    }
    return new Position((int) start, (int) end);
  }

  public int start() {
    return start;
  }

  /** One past the last unit; larger than any record if the position {@link #isOpen}. */
  public int end() {
    return end;
  }

  /** Whether it runs to the end of the record. */
  public boolean isOpen() {
    return end == OPEN;
  }

  public int width() {
    return end - start;
  }

  public Position shifted(int units) {
    return units == 0 ? this : new Position(start + units, end + units);
  }

  @Override
  public String toString() {
    if (isOpen()) {
      return (start + 1) + "-";
    }
    return width() == 1 ? String.valueOf(end) : (start + 1) + "-" + end;
  }
}
