package io.widthwise.spool;

import io.widthwise.layout.Encoding;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import io.widthwise.records.ByteWindow;
import io.widthwise.records.LineFinder;
import io.widthwise.records.RawRecord;
import io.widthwise.records.RecordFinder;
import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Opens SQL*Plus output: learns its page top, holds the fields against it, and finds its rows. */
public final class Spool {
  private final String file;
  private final ByteWindow window;
  private final FileOptions options;
  private final Encoding encoding;
  private final SpoolText text;
  private final @Nullable PageTop top;

  /**
   * Reads ahead from the window's place and comes back.
   *
   * @param isGoodRow whether a line has values of the right types, which tells rows from titles
   */
  public Spool(
      String file,
      ByteWindow window,
      FileOptions options,
      Encoding encoding,
      Predicate<RawRecord> isGoodRow)
      throws IOException {
    this.file = file;
    this.window = window;
    this.options = options;
    this.encoding = encoding;
    text = new SpoolText(options, encoding, isGoodRow);
    long start = window.offset();
    window.pin();
    Lookahead lines = new Lookahead(LineFinder.of(window, encoding));
    top = new FirstPage(lines, text, new Notices(file, encoding, count -> {})).read();
    window.seek(start);
    window.unpin();
  }

  /** Null if the spool has no heading. */
  public @Nullable PageTop top() {
    return top;
  }

  /**
   * The rows, each on one line.
   *
   * @param rowCounts hears each "N rows selected"
   */
  public RecordFinder rows(List<Field> fields, LongConsumer rowCounts) throws IOException {
    if (top != null) {
      checkAgreement(fields, top.ruler(), window.offset());
    }
    RecordFinder source = LineFinder.beforeFooter(window, encoding, options);
    SpoolLines lines =
        new SpoolLines(
            new Lookahead(source),
            encoding,
            text,
            new Notices(file, encoding, rowCounts),
            top,
            (ruler, offset) -> checkLater(fields, ruler, offset),
            fields);
    if (top != null && top.isWrapped()) {
      return new WrappedRowFinder(lines, top, options, encoding, window);
    }
    return new PlainRowFinder(lines, source, top == null ? 0 : top.byteCount(), window);
  }

  private void checkLater(List<Field> fields, Ruler ruler, long offset) {
    if (top != null && top.isWrapped()) {
      throw window.badFile(offset, "this heading differs from the first. Spool one query a file.");
    }
    checkAgreement(fields, ruler, offset);
  }

  private void checkAgreement(List<Field> fields, Ruler ruler, long offset) {
    for (Field field : fields) {
      for (int element = 0; field.isPositioned() && element < field.places(); element++) {
        Position position = field.position(element);
        if (!ruler.agreesWith(position)) {
          throw window.badFile(
              offset,
              field.describe(position)
                  + " disagrees with the spool's ruler, whose columns are "
                  + ruler
                  + ". Mend the layout, or let widthwise ddl work it out.");
        }
      }
    }
  }
}
