package io.widthwise.cli.ddl;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.show.Line;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Position;
import io.widthwise.records.ByteWindow;
import io.widthwise.records.FileStart;
import io.widthwise.spool.PageTop;
import io.widthwise.spool.Spool;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Works out the layout of a text file, from its ruler if it has one. */
public final class Inference {
  private static final String ANY_RECORD = "\ntext @record";
  private static final Position WIDEST_LINE = new Position(0, 100_000);

  private final Sample sample;
  private final Charset charset;
  private final String given;

  /** The options that the user gave hold throughout. */
  public Inference(Sample sample, Charset charset, String given) {
    this.sample = sample;
    this.charset = charset;
    this.given = charset.equals(UTF_8) ? given : with(given, "charset=" + charset.name());
  }

  public Draft draft() throws IOException {
    refuseOtherText();
    String spool = with(given, "records=spool");
    PageTop top =
        FileOptions.parse(given).hasLines() && !has(given, "records=lines") ? topOf(spool) : null;
    if (top != null && RuledColumns.areShownBy(top)) {
      List<Position> ruler = top.ruler().columns();
      String options =
          inBestUnit(
              spool, lines -> (RuledColumns.misfits(lines, ruler) << Integer.SIZE) + lines.edges());
      List<String> headings = Optional.ofNullable(topOf(options)).orElse(top).headings();
      return new RuledColumns(lines(options), ruler, headings).draft(options);
    }
    if (count(given) < 2) {
      throw new WidthwiseException(
          sample.file()
              + " has too few lines to show its columns. For records without line breaks, use"
              + " --copybook, or --options 'records=fixed record.length=N'.");
    }
    boolean hasNotices =
        top == null && FileOptions.parse(given).hasLines() && count(spool) < count(given);
    String framed = hasNotices ? spool : withTabs(given);
    String options = inBestUnit(framed, Lines::edges);
    Margins margins =
        new Margins(lines(options), lineNumbers(options), sample.isWholeFile(), given);
    return new AlignedColumns(margins, sample).draft(options);
  }

  private void refuseOtherText() throws IOException {
    List<Boolean> faulty = sample.map(given + ANY_RECORD, rows -> !rows.row().faults().isEmpty());
    if (faulty.contains(true) && FileOptions.parse(given).hasLines()) {
      throw new WidthwiseException(
          sample.file()
              + " holds bytes that are not "
              + charset
              + ". Name its charset, as in --charset GBK or --charset windows-1252.");
    }
  }

  private @Nullable PageTop topOf(String text) throws IOException {
    FileOptions options = FileOptions.parse(text);
    String file = sample.file().toString();
    ByteWindow window = new ByteWindow(file, sample.open(), 0);
    Encoding encoding = FileStart.pass(window, options, false);
    return new Spool(file, window, options, encoding, line -> true).top();
  }

  private String withTabs(String options) throws IOException {
    List<String> texts = sample.map(options + ANY_RECORD, rows -> rows.row().value(0).string());
    if (texts.stream().noneMatch(text -> text.contains("\t"))
        || !FileOptions.parse(options).hasLines()) {
      return options;
    }
    if (!has(options, "tabs=")
        && texts.stream()
            .allMatch(text -> text.contains("\t") && !text.matches(".*(?:[ \t] |\t\t| \t).*"))) {
      throw new WidthwiseException(
          sample.file()
              + " looks tab-separated, which Hive and Pig read as it is. If its tabs line columns up,"
              + " add --options tabs=8.");
    }
    return with(options, "tabs=8");
  }

  /** With the unit in which the lines are least ragged; the default, unless another is better. */
  private String inBestUnit(String options, ToLongFunction<Lines> raggedness) throws IOException {
    if (!sample.map(options + ANY_RECORD, rows -> rows.record().isAscii()).contains(false)) {
      return options;
    }
    String best = options;
    long least = raggedness.applyAsLong(lines(options));
    List<String> units = new ArrayList<>(List.of("columns", "chars"));
    if (FileOptions.parse(options).encoding().isAsciiCompatible()) {
      units.add("bytes");
    }
    for (String unit : units) {
      long ragged = raggedness.applyAsLong(lines(with(options, "unit=" + unit)));
      if (ragged < least) {
        least = ragged;
        best = with(options, "unit=" + unit);
      }
    }
    return best;
  }

  private int count(String options) throws IOException {
    return sample.map(options + ANY_RECORD, rows -> true).size();
  }

  private Lines lines(String options) throws IOException {
    return new Lines(
        sample.map(options + ANY_RECORD, rows -> Line.of(rows.row().cutter(), WIDEST_LINE)));
  }

  /** The number in the file of each of the first lines that are not blank. */
  private List<Integer> lineNumbers(String options) throws IOException {
    List<Integer> numbers = new ArrayList<>();
    for (long offset : sample.map(options + ANY_RECORD, rows -> rows.record().offset())) {
      if (numbers.size() > Margins.MOST_HEADER_LINES) {
        break;
      }
      String before = new String(sample.open().readNBytes((int) offset), charset);
      numbers.add((int) (before + ".").replace('\u0085', '\n').lines().count());
    }
    return numbers;
  }

  /** The options and one more, unless they already settle it. */
  static String with(String options, String option) {
    String key = option.substring(0, option.indexOf('=') + 1);
    return has(options, key) ? options : (options + " " + option).strip();
  }

  static boolean has(String options, String start) {
    return (" " + options.toLowerCase(Locale.ROOT)).contains(" " + start);
  }
}
