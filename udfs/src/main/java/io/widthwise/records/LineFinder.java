package io.widthwise.records;

import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Limits;
import java.io.IOException;

/** Finds lines, blank ones too, that end in LF, CRLF or CR. */
public final class LineFinder implements RecordFinder {
  static final int CONTROL_Z = 0x1A;

  private final ByteWindow window;
  private final Encoding encoding;
  private final LineScanner scanner;
  private final int unit;

  private LineFinder(ByteWindow window, Encoding encoding) {
    this.window = window;
    this.encoding = encoding;
    this.scanner = new LineScanner(encoding);
    this.unit = encoding.unitBytes();
  }

  /** The lines from the window's place on, footer and all. */
  public static RecordFinder of(ByteWindow window, Encoding encoding) {
    return new LineFinder(window, encoding);
  }

  /** The lines from the window's place to the footer. */
  public static RecordFinder beforeFooter(
      ByteWindow window, Encoding encoding, FileOptions options) {
    RecordFinder lines = of(window, encoding);
    int footer = options.footerLines();
    return footer == 0 ? lines : new FooterFilter(lines, encoding, footer);
  }

  @Override
  public boolean next(RawRecord line) throws IOException {
    int end;
    do {
      end = scanner.scan(window.bytes(), window.position(), window.limit(), window.offset(), line);
      if (end - window.position() > Limits.RECORD_BYTES) {
        throw window.badFile(
            window.offset(),
            "no line break within 16 MiB. If its records have one length and nothing between"
                + " them, set records=fixed and record.length.");
      }
      // Past the break must lie the rest of a CRLF and the start of the next line.
    } while (window.limit() - end < 3 * unit && window.readMore());
    if (end == window.limit()) {
      return lastLine(line, end);
    }
    int next = end + unit;
    int following = characterAt(next);
    if (following == '\n' && characterAt(end) == '\r') {
      next += unit;
      following = characterAt(next);
    }
    line.setFollowing(following);
    window.advanceTo(next);
    return true;
  }

  private boolean lastLine(RawRecord line, int end) {
    if (end == window.position()) {
      return false;
    }
    if (end - line.start() >= unit && characterAt(end - unit) == CONTROL_Z) {
      line.narrow(line.start(), end - unit);
    }
    line.setFollowing(RawRecord.NOTHING);
    window.advanceTo(end);
    return true;
  }

  private int characterAt(int index) {
    return index <= window.limit() - unit
        ? encoding.characterAt(window.bytes(), index)
        : RawRecord.NOTHING;
  }

  @Override
  public boolean skipTowards(long offset) throws IOException {
    long ahead = offset - window.offset();
    if (ahead > 0) {
      // Whichever line holds the code unit before the offset starts too early to be wanted.
      window.seek(window.offset() + (ahead - 1) / unit * unit);
      next(new RawRecord());
    }
    return true;
  }
}
