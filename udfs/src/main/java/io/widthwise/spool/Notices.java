package io.widthwise.spool;

import io.widthwise.Excerpt;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;
import io.widthwise.records.BadFileException;
import io.widthwise.records.RawRecord;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows what SQL*Plus says around its results: prompts, statements, counts, timings, errors. */
final class Notices {
  /** How far below its prompt a statement may run, and so how far back a split must look. */
  static final int LONGEST_STATEMENT = 32 << 10;

  private static final Pattern PROMPT =
      Pattern.compile("(?:\\d\\d:\\d\\d:\\d\\d )?(?:SQL|[\\w$#]++@[\\w./:-]++(?: SQL)?)> *+(.*)");
  private static final Pattern NUMBERED =
      Pattern.compile("(?:\\d\\d:\\d\\d:\\d\\d )? {0,2}(\\d{1,4})(?:[ *] (.*))?");
  private static final Pattern COUNT =
      Pattern.compile("(\\d{1,18}) rows? selected\\.?|已(?:选择|選取) *(\\d{1,18}) *(?:行|個資料列)[.。]?");
  private static final Pattern NO_ROWS = Pattern.compile("no rows selected\\.?|未选定行。?");
  private static final Pattern TIMING = Pattern.compile("(?:Elapsed|已用时间)[:：][\\d:. ]++");
  private static final Pattern FAILURE = Pattern.compile("(?:ORA-\\d{5}|SP2-\\d{4})[:：].*");
  private static final Pattern FAILURE_LEAD =
      Pattern.compile("(?:ERROR(?: at line \\d++)?|第 ?\\d++ ?行出现错误|错误)[:：]");
  private static final Pattern ONE_LINE_COMMAND =
      Pattern.compile("(?i)(?:[@/]|(?:spool|start|set|exec|col|column|prompt)\\b).*|");
  private static final Pattern BLOCK = Pattern.compile("(?i)(?:begin|declare|create)\\b.*");
  private static final Pattern LISTING = Pattern.compile("(?i)(?:r|run|l|list);?");
  private static final String[] OPENINGS = {
    "SQL>", "ORA-", "SP2-", "ERROR", "Elapsed", "no rows", "已", "未选定", "第", "错误"
  };

  private final String file;
  private final boolean asciiCompatible;
  private final byte[][] openings;
  private final LongConsumer rowCounts;

  /** The number that the next line has if it goes on with a statement; zero if none is open. */
  private int nextNumber;

  private long statementOffset;
  private boolean inBlock;

  Notices(String file, Encoding encoding, LongConsumer rowCounts) {
    this.file = file;
    this.rowCounts = rowCounts;
    asciiCompatible = encoding.isAsciiCompatible();
    openings = Arrays.stream(OPENINGS).map(encoding::encode).toArray(byte[][]::new);
  }

  /** A quick test of a line that is not blank, which nearly every row fails. */
  boolean mayBeOne(RawRecord line) {
    byte[] bytes = line.bytes();
    if (nextNumber > 0 || !asciiCompatible) {
      return true;
    }
    int at = line.start();
    if (bytes[at] == ' ') {
      return false;
    }
    for (; at < line.end() && bytes[at] != ' '; at++) {
      if (bytes[at] == '@' || bytes[at] == ':') {
        return true;
      }
    }
    if (at + 3 < line.end() && bytes[at + 1] == 'r' && bytes[at + 2] == 'o') {
      return true;
    }
    for (byte[] opening : openings) {
      if (Words.startWith(bytes, line.start(), line.end(), opening)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a line is one. Lines must come in order, as a statement may span several. */
  boolean take(String text, long offset) {
    if (continuesStatement(text, offset) || opensStatement(text, offset)) {
      return true;
    }
    if (FAILURE.matcher(text).matches()) {
      throw new BadFileException(
          file,
          offset,
          "SQL*Plus reported "
              + Excerpt.of(text)
              + ", so the spool is incomplete. Export it again.");
    }
    Matcher count = COUNT.matcher(text);
    if (count.matches()) {
      rowCounts.accept(Long.parseLong(count.group(count.group(1) == null ? 2 : 1)));
      return true;
    }
    if (NO_ROWS.matcher(text).matches()) {
      rowCounts.accept(0);
      return true;
    }
    return TIMING.matcher(text).matches();
  }

  /** Whether a line is what SQL*Plus prints just before an error's own message. */
  static boolean leadsFailure(String text, String nextText) {
    return FAILURE_LEAD.matcher(text).matches() && FAILURE.matcher(nextText).matches();
  }

  static boolean isPrompt(String text) {
    return PROMPT.matcher(text).matches();
  }

  /** Whether a line is one of those that follow a query's last row. */
  static boolean endsResult(String text) {
    return Stream.of(PROMPT, COUNT, TIMING).anyMatch(notice -> notice.matcher(text).matches());
  }

  private boolean opensStatement(String text, long offset) {
    Matcher prompt = PROMPT.matcher(text);
    if (!prompt.matches()) {
      return false;
    }
    String command = prompt.group(1);
    statementOffset = offset;
    inBlock = BLOCK.matcher(command).matches();
    if (LISTING.matcher(command).matches()) {
      nextNumber = 1;
    } else {
      nextNumber = ONE_LINE_COMMAND.matcher(command).matches() || ends(command) ? 0 : 2;
    }
    return true;
  }

  private boolean continuesStatement(String text, long offset) {
    int expected = nextNumber;
    nextNumber = 0;
    Matcher numbered = NUMBERED.matcher(text);
    if (expected == 0
        || offset - statementOffset > LONGEST_STATEMENT
        || !numbered.matches()
        || Integer.parseInt(numbered.group(1)) != expected) {
      return false;
    }
    boolean last = text.startsWith("*", numbered.end(1)) || ends(String.valueOf(numbered.group(2)));
    nextNumber = last ? 0 : expected + 1;
    return true;
  }

  private boolean ends(String statementLine) {
    return statementLine.trim().equals("/") || (!inBlock && statementLine.endsWith(";"));
  }
}
