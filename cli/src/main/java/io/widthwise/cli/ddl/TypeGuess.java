package io.widthwise.cli.ddl;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.BadValue;
import io.widthwise.layout.Layout;
import io.widthwise.values.Codec;
import io.widthwise.values.Codecs;
import io.widthwise.values.Value;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The type that a column's values suggest. In doubt it is a string, which loses nothing. */
final class TypeGuess {
  private enum Form {
    /** Neither a leading zero nor a plus, which mark codes and telephone numbers. */
    PLAIN(matching("-?" + DIGITS + "|" + DIGITS + "-")),
    GROUPED(matching("-?(?:0|[1-9]\\d{0,2}(?:,\\d{3})*)(?:\\.\\d+)?|-?\\.\\d+")),
    EXPONENT(matching("-?" + DIGITS + "(?:[eE][+-]\\d{1,3})?")),
    DATE(matching("(?!\\d+$)[^:]*").and(readableAs("date"))),
    TIMESTAMP(matching("(?!\\d+$).*").and(readableAs("timestamp"))),
    TEXT(text -> true);

    @SuppressWarnings("ImmutableEnumChecker") // These tests keep no state that shows.
    private final Predicate<String> fits;

    Form(Predicate<String> fits) {
      this.fits = fits;
    }
  }

  private static final String DIGITS = "(?:(?:0|[1-9]\\d*)(?:\\.\\d+)?|\\.\\d+)";
  private static final int MOST_DIGITS = 38;
  private static final int SPARE_DECIMALS = 2;

  private final List<String> values;
  private final Form form;

  /** Takes trimmed texts. A run of # is a number that SQL*Plus could not fit, for check to show. */
  TypeGuess(List<String> texts) {
    values =
        texts.stream()
            .distinct()
            .filter(text -> !text.chars().allMatch(one -> one == '#'))
            .toList();
    form = values.isEmpty() ? Form.TEXT : formOf(values);
  }

  private static Form formOf(List<String> values) {
    for (Form form : Form.values()) {
      if (values.stream().allMatch(form.fits) && isBeyondDoubt(form, values)) {
        return form;
      }
    }
    return Form.TEXT;
  }

  private static boolean isBeyondDoubt(Form form, List<String> values) {
    return switch (form) {
      // Alone, 1,234 may be a decimal fraction.
      case GROUPED -> values.stream().anyMatch(matching(".*,.*[,.].*"));
      case EXPONENT -> values.stream().anyMatch(matching(".*[eE].*"));
      default -> true;
    };
  }

  private static Predicate<String> matching(String pattern) {
    return Pattern.compile(pattern).asMatchPredicate();
  }

  private static Predicate<String> readableAs(String type) {
    Layout layout = Layout.parse("value " + type + " 1-");
    Codec codec = Codecs.of(layout.fields().get(0), layout.options());
    return text -> {
      byte[] bytes = text.getBytes(UTF_8);
      try {
        codec.read(bytes, 0, bytes.length, new Value());
        return true;
      } catch (BadValue notOfTheType) {
        return false;
      }
    };
  }

  boolean isText() {
    return form == Form.TEXT;
  }

  boolean isNumber() {
    return form == Form.PLAIN || form == Form.GROUPED || form == Form.EXPONENT;
  }

  boolean isTimestamp() {
    return form == Form.TIMESTAMP;
  }

  /** Whether these are runs of digits of one length, of which others may begin with a zero. */
  boolean looksLikeCodes() {
    return isNumber() && values.stream().allMatch(matching("\\d{" + values.get(0).length() + "}"));
  }

  /** Whether the text could be one more value, counting a code as a number. */
  boolean admits(String text) {
    return form.fits.test(text)
        || (isNumber() && Form.GROUPED.fits.or(matching("\\d+")).test(text));
  }

  /** A type with room for any value of this width. */
  String type(int width) {
    return switch (form) {
      case PLAIN, GROUPED -> exactType(width);
      case EXPONENT -> "double";
      case DATE -> "date";
      case TIMESTAMP -> "timestamp";
      case TEXT -> "string";
    };
  }

  List<String> options() {
    return form == Form.GROUPED ? List.of("format=\"#,##0.#\"") : List.of();
  }

  private String exactType(int width) {
    IntSummaryStatistics decimals =
        values.stream().mapToInt(TypeGuess::decimalsOf).summaryStatistics();
    int whole = values.stream().mapToInt(text -> text.length() - decimalsOf(text)).max().orElse(0);
    if (whole + decimals.getMax() > MOST_DIGITS) {
      return "string";
    }
    // Where decimals are written only as needed, a later value may need more.
    int spare = decimals.getMin() == decimals.getMax() ? 0 : SPARE_DECIMALS;
    int scale = Math.min(decimals.getMax() + spare, MOST_DIGITS - whole);
    return Column.numberType(width + scale, scale);
  }

  private static int decimalsOf(String number) {
    int point = number.indexOf('.');
    return point < 0 ? 0 : number.length() - point - (number.endsWith("-") ? 2 : 1);
  }
}
