package io.widthwise.spool;

import io.widthwise.records.RawRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the start of a spool to learn its page top. Every split does, so that all agree. */
final class FirstPage {
  private static final int MOST_TITLE_LINES = 20;
  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?i).*(?:\\bpage:? *\\d+|第 *\\d+ *页|页 *\\d+)");

  private final Lookahead lines;
  private final SpoolText text;
  private final Notices notices;

  /** The lines since the last notice. */
  private final List<RawRecord> above = new ArrayList<>();

  private boolean afterPrompt;

  FirstPage(Lookahead lines, SpoolText text, Notices notices) {
    this.lines = lines;
    this.text = text;
    this.notices = notices;
  }

  /** The page top, or null if the spool has no ruler near its start. */
  @Nullable PageTop read() throws IOException {
    RawRecord line = new RawRecord();
    long first = -1;
    while (above.size() <= 3 * MOST_TITLE_LINES && lines.next(line)) {
      first = first < 0 ? line.offset() : first;
      if (line.offset() - first > MOST_BYTES) {
        break;
      }
      String found = text.of(line);
      Ruler ruler = above.isEmpty() ? null : Ruler.parse(found);
      if (!found.isEmpty() && notices.take(found, line.offset())) {
        afterPrompt |= Notices.isPrompt(found);
        above.clear();
      } else if (ruler != null && underlines(ruler)) {
        return topEndingIn(line, ruler);
      } else {
        above.add(copyOf(line));
      }
    }
    return null;
  }

  /** One run of dashes may be a value, or a line drawn under a title. */
  private boolean underlines(Ruler ruler) {
    String heading = text.of(above.get(above.size() - 1));
    return ruler.columns().size() > 1 || (!heading.isEmpty() && heading.length() <= ruler.width());
  }

  private PageTop topEndingIn(RawRecord line, Ruler ruler) throws IOException {
    int heading = above.size() - 1;
    int start = startOfTitles(heading, ruler);
    List<RawRecord> top = new ArrayList<>(above.subList(start, above.size()));
    top.add(copyOf(line));
    List<Ruler> rulers = new ArrayList<>();
    rulers.add(ruler);
    for (int below = 1; ; below += 2) {
      RawRecord nextHeading = lines.below(line, below);
      RawRecord nextRuler = lines.below(line, below + 1);
      Ruler part = Ruler.parse(text.of(nextRuler));
      int headingLength = text.of(nextHeading).length();
      if (nextHeading == null
          || nextRuler == null
          || part == null
          || headingLength == 0
          || headingLength > part.width()
          || text.of(nextHeading).equals(text.of(above.get(heading)))) {
        return new PageTop(top, heading - start, rulers, text);
      }
      top.add(nextHeading);
      top.add(nextRuler);
      rulers.add(part);
    }
  }

  /**
   * What stands above the heading is a title, unless it looks like rows: a spool cut into pieces,
   * or two joined, starts with some.
   */
  private int startOfTitles(int heading, Ruler ruler) {
    int start = heading;
    int blockEnd = heading;
    while (blockEnd > 0) {
      int blockStart = blockEnd;
      while (blockStart > 0 && !text.of(above.get(blockStart - 1)).isEmpty()) {
        blockStart--;
      }
      if (blockStart < blockEnd) {
        if (heading - blockStart > MOST_TITLE_LINES
            || !isTitle(above.subList(blockStart, blockEnd), ruler)) {
          break;
        }
        start = blockStart;
      }
      blockEnd = blockStart - 1;
    }
    return start;
  }

  private boolean isTitle(List<RawRecord> block, Ruler ruler) {
    boolean numbered =
        block.stream().anyMatch(line -> PAGE_NUMBER.matcher(text.of(line)).matches());
    long rows = block.stream().filter(line -> text.looksLikeRow(line, ruler)).count();
    return rows == 0 || (rows == 1 && (numbered || afterPrompt));
  }

  private static RawRecord copyOf(RawRecord line) {
    RawRecord copy = new RawRecord();
    copy.copyFrom(line);
    return copy;
  }
}
