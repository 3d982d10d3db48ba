package io.widthwise.spool;

import io.widthwise.bytes.Words;
import io.widthwise.fields.Cutter;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A close look at the few lines of a spool that may be something other than a row. */
final class SpoolText {
  private final Cutter cutter;
  private final Predicate<RawRecord> isGoodRow;

  SpoolText(FileOptions options, Encoding encoding, Predicate<RawRecord> isGoodRow) {
    this.cutter = new Cutter(options, encoding, false);
    this.isGoodRow = isGoodRow;
  }

  /** A line with its tabs expanded and its end trimmed; empty for no line. */
  String of(@Nullable RawRecord line) {
    if (line == null) {
      return "";
    }
    cutter.load(line);
    RawRecord cut = cutter.record();
    return cutter.show(cut.start(), Words.trimBlanks(cut.bytes(), cut.start(), cut.end()));
  }

  /** The trimmed text of a line at a position. */
  String at(RawRecord line, Position position) {
    cutter.load(line);
    return cutter.show(position).trim();
  }

  /** Whether a line is a heading with no ruler: two or more fields, each holding its own name. */
  boolean namesFields(RawRecord line, List<Field> fields) {
    int named = 0;
    for (Field field : fields) {
      if (field.isPositioned()) {
        String name = String.valueOf(field.name());
        String shown = name.substring(0, Math.min(name.length(), field.position().width()));
        if (!at(line, field.position()).equalsIgnoreCase(shown)) {
          return false;
        }
        named++;
      }
    }
    return named >= 2;
  }

  /** Whether a line has most of a ruler's columns filled, nothing outside them, and good values. */
  boolean looksLikeRow(RawRecord line, Ruler ruler) {
    int filled = 0;
    for (Position column : ruler.columns()) {
      filled += at(line, column).isEmpty() ? 0 : 1;
      if (!ruler.separates(at(line, new Position(column.end(), column.end() + ruler.gap())))) {
        return false;
      }
    }
    return 2 * filled > ruler.columns().size() && isGoodRow.test(line);
  }
}
