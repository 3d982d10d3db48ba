package io.widthwise.spool;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.fields.Cutter;
import io.widthwise.fields.Utf8;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.records.ByteWindow;
import io.widthwise.records.RawRecord;
import io.widthwise.records.RecordFinder;
import io.widthwise.spool.SpoolLines.Role;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins the lines of rows that were wider than LINESIZE. A line of NULLs is as blank as the line
 * between two rows, so only counting from the first page tells them apart.
 */
final class WrappedRowFinder implements RecordFinder {
  private static final byte[] SPACE = {' '};

  private final SpoolLines lines;
  private final List<Ruler> parts;
  private final int gap;
  private final Encoding encoding;
  private final Cutter cutter;
  private final ByteWindow window;
  private final RawRecord line = new RawRecord();
  private final ByteBuilder joined = new ByteBuilder();
  private int partsJoined;
  private boolean hasText;
  private long offset;
  private @Nullable BadValue damage;
  private boolean separatorDue;

  /** Whether a blank line follows each row; null until the first row shows it. */
  private @Nullable Boolean separated;

  WrappedRowFinder(
      SpoolLines lines, PageTop top, FileOptions options, Encoding encoding, ByteWindow window) {
    this.lines = lines;
    this.encoding = encoding;
    this.window = window;
    parts = top.parts();
    gap = top.ruler().gap();
    cutter = new Cutter(options, encoding, false);
  }

  @Override
  public boolean next(RawRecord row) throws IOException {
    while (true) {
      Role role = lines.next(line);
      if (role == Role.PAGE_TOP) {
        separatorDue = false;
        partsJoined = hasText ? partsJoined : 0;
      } else if (role == Role.NOTICE || role == Role.END) {
        boolean given = give(row);
        separatorDue = false;
        if (given || role == Role.END) {
          return given;
        }
      } else if (!isSeparator(role)) {
        join();
        if (partsJoined == parts.size() && give(row)) {
          return true;
        }
      }
    }
  }

  private boolean isSeparator(Role role) {
    if (!separatorDue) {
      return false;
    }
    separatorDue = false;
    if (separated == null) {
      separated = role == Role.BLANK;
    } else if (separated && role != Role.BLANK) {
      throw window.badFile(
          line.offset(),
          "a row takes more lines than its heading. Spool it again with SET LINESIZE 32767 and"
              + " columns wide enough for their values.");
    }
    return separated;
  }

  private void join() {
    if (partsJoined == 0) {
      joined.clear();
      offset = line.offset();
      damage = null;
    }
    cutter.load(line);
    RawRecord cut = cutter.record();
    int end = Words.trimBlanks(cut.bytes(), cut.start(), cut.end());
    int partEnd = cutter.nearestIndexOf(parts.get(partsJoined++).width(), 1);
    if (end > partEnd) {
      damage = new BadValue("lines no wider than their rulers", cutter.unitMend());
    }
    hasText |= end > cut.start();
    joined.append(cut.bytes(), cut.start(), end);
    joined.repeat(SPACE, Math.max(0, partEnd - end) + gap);
  }

  /** Ends the row that is being joined; false if it has no text, and so is none. */
  private boolean give(RawRecord row) {
    separatorDue = true;
    partsJoined = 0;
    if (!hasText) {
      return false;
    }
    hasText = false;
    joined.setLength(joined.length() - gap);
    if (cutter.recodes()) {
      restoreCharset();
    }
    row.set(joined.array(), 0, joined.length(), offset);
    if (encoding.isAsciiCompatible()) {
      row.findForeignBytes();
    }
    if (damage != null) {
      row.setDamage(damage);
    }
    return true;
  }

  private void restoreCharset() {
    if (!Utf8.isValid(joined.array(), 0, joined.length())) {
      damage = cutter.notInCharset();
    }
    String text = new String(joined.array(), 0, joined.length(), StandardCharsets.UTF_8);
    joined.clear();
    joined.append(encoding.encode(text));
  }

  @Override
  public boolean skipTowards(long wanted) {
    return false;
  }
}
