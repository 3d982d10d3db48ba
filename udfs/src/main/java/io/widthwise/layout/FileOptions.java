package io.widthwise.layout;

import io.widthwise.syntax.Options;
import io.widthwise.syntax.SyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The options of a layout that hold for a whole file. */
public final class FileOptions {
  static final String[] FORMS = {
    "charset=", "unit=", "records=", "record.length=", "rdw.order=", "rdw.includes.self=",
    "header.lines=", "footer.lines=", "header.bytes=", "footer.bytes=", "match=...", "on.error=",
    "gaps=", "tabs=", "century.start=", "line.end="
  };

  private enum Gaps {
    ANY,
    BLANK
  }

  private enum Order {
    BIG,
    LITTLE
  }

  private enum Truth {
    TRUE,
    FALSE
  }

  private enum LineEnd {
    LF,
    CRLF
  }

  private final Encoding encoding;
  private final Framing framing;
  private final Unit unit;
  private final int recordLength;
  private final boolean rdwLittleEndian;
  private final boolean rdwIncludesSelf;
  private final int headerLines;
  private final int footerLines;
  private final int headerBytes;
  private final int footerBytes;
  private final List<Match> matches;
  private final OnError onError;
  private final boolean blankGaps;
  private final int tabs;
  private final boolean tabsDeclared;
  private final int centuryStart;
  private final String lineEnd;

  /** Reads file options on their own, for a file whose fields are not known yet. */
  public static FileOptions parse(String text) {
    return new FileOptions(Options.parse(text, FORMS), null);
  }

  FileOptions(Options given, @Nullable String tableCharset) {
    encoding = encodingOf(given.text("charset"), tableCharset);
    framing = given.choice("records", Framing.LINES);
    Unit usual = encoding.isUnicode() ? Unit.CHARS : Unit.BYTES;
    unit = given.choice("unit", framing == Framing.SPOOL ? Unit.COLUMNS : usual);
    recordLength = given.number("record.length", 0, 1, Limits.RECORD_BYTES);
    rdwLittleEndian = given.choice("rdw.order", Order.BIG) == Order.LITTLE;
    rdwIncludesSelf = given.choice("rdw.includes.self", Truth.TRUE) == Truth.TRUE;
    headerLines = given.number("header.lines", 0, 0, Integer.MAX_VALUE);
    footerLines = given.number("footer.lines", 0, 0, Limits.FOOTER_LINES);
    headerBytes = given.number("header.bytes", 0, 0, Integer.MAX_VALUE);
    footerBytes = given.number("footer.bytes", 0, 0, Limits.RECORD_BYTES);
    matches = given.all("match").stream().map(Match::new).collect(Collectors.toList());
    onError = given.choice("on.error", OnError.FAIL);
    blankGaps = given.choice("gaps", Gaps.ANY) == Gaps.BLANK;
    tabs = given.number("tabs", framing == Framing.SPOOL ? 8 : 0, 0, 64);
    tabsDeclared = given.has("tabs");
    centuryStart = given.number("century.start", 1950, 1, 9900);
    lineEnd = given.choice("line.end", LineEnd.LF) == LineEnd.LF ? "\n" : "\r\n";
    checkCombination(given);
  }

  private static Encoding encodingOf(@Nullable String inLayout, @Nullable String inTable) {
    Encoding table = inTable == null ? Encoding.UTF_8 : Encoding.named(inTable);
    Encoding encoding = inLayout == null ? table : Encoding.named(inLayout);
    if (inTable != null && !encoding.charset().equals(table.charset())) {
      throw new SyntaxException(
          "The layout's charset differs from serialization.encoding. Keep only one of them.");
    }
    return encoding;
  }

  private void checkCombination(Options given) {
    require(
        (framing == Framing.FIXED) == (recordLength > 0),
        "records=fixed and record.length, in bytes, go together.");
    require(
        framing == Framing.RDW || !(given.has("rdw.order") || given.has("rdw.includes.self")),
        "rdw.order and rdw.includes.self need records=rdw.");
    for (String key : Arrays.asList("header.lines", "footer.lines", "tabs", "line.end")) {
      require(
          hasLines() || !given.has(key),
          key + " is for files of lines. Fixed and rdw files take header.bytes and footer.bytes.");
    }
    require(
        (recordLength | headerBytes | footerBytes) % encoding.unitBytes() == 0,
        "A length in bytes cuts through a character of " + encoding + ".");
    require(
        unit != Unit.BYTES
            || encoding.isAsciiCompatible()
            || (tabs == 0 && framing != Framing.SPOOL),
        "With " + encoding + ", tabs and spools need unit=chars or unit=columns.");
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new SyntaxException(otherwise);
    }
  }

  public Encoding encoding() {
    return encoding;
  }

  public Framing framing() {
    return framing;
  }

  public boolean hasLines() {
    return framing == Framing.LINES || framing == Framing.SPOOL;
  }

  public Unit unit() {
    return unit;
  }

  /** Whether a position is a place among a record's bytes. */
  public boolean countsBytes() {
    return unit == Unit.BYTES || (unit == Unit.CHARS && encoding.isSingleByte());
  }

  public int recordLength() {
    return recordLength;
  }

  public boolean isRdwLittleEndian() {
    return rdwLittleEndian;
  }

  public boolean rdwIncludesSelf() {
    return rdwIncludesSelf;
  }

  public int headerLines() {
    return headerLines;
  }

  public int footerLines() {
    return footerLines;
  }

  public int headerBytes() {
    return headerBytes;
  }

  public int footerBytes() {
    return footerBytes;
  }

  public boolean hasHeaderOrFooter() {
    return (headerLines | footerLines | headerBytes | footerBytes) != 0;
  }

  public List<Match> matches() {
    return matches;
  }

  public OnError onError() {
    return onError;
  }

  public boolean hasBlankGaps() {
    return blankGaps;
  }

  /** The distance between tab stops; zero if a tab is one more character. */
  public int tabs() {
    return tabs;
  }

  /** Whether nothing says if a tab is text or stands for spaces. */
  public boolean leavesTabsOpen() {
    return framing == Framing.LINES && !tabsDeclared;
  }

  public int centuryStart() {
    return centuryStart;
  }

  public String lineEnd() {
    return lineEnd;
  }

  /** Whether both find the same records in any file, whatever their fields. */
  public boolean findsSameRecordsAs(FileOptions other) {
    return framing != Framing.SPOOL && onError != OnError.SKIP && finding().equals(other.finding());
  }

  private List<Object> finding() {
    return Arrays.asList(
        encoding.charset(),
        unit,
        framing,
        recordLength,
        rdwLittleEndian,
        rdwIncludesSelf,
        headerLines,
        footerLines,
        headerBytes,
        footerBytes,
        matches.toString(),
        tabs,
        onError);
  }
}
