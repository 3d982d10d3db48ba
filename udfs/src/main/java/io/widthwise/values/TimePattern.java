package io.widthwise.values;

import io.widthwise.syntax.SyntaxException;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds a strict formatter from a pattern, and refuses the slips that Java lets through. */
final class TimePattern {
  private static final Pattern QUOTED = Pattern.compile("'[^']*+'");
  private static final Pattern QUOTED_OR_YEAR = Pattern.compile("'[^']*+'|[yu]++");

  /** What a pattern's letters must not match, and what to say if they do. */
  private static final String[][] SLIPS = {
    {"[^w]*Y[^w]*", "YYYY is the year of a week. Write yyyy."},
    {"(?=.*D).*[ML].*", "DD is the day of the year. Write dd."},
    {"(?=.*m)[^HhKk]*", "mm is minutes. Write MM for the month."},
    {".*[HhKk]\\W?M.*", "MM is the month. Write mm for minutes."},
    {"(?=.*S)[^s]*", "SS is a fraction of a second. Write ss for seconds."},
    {"(?=.*[hK])[^aB]*", "hh runs from 1 to 12. Write HH, or add a for AM and PM."},
    {"[^yuY]*", "It has no year."},
    {"(?=.*d)[^ML]*", "It has a day but no month."}
  };

  private TimePattern() {}

  static DateTimeFormatter compile(String pattern, Locale locale, int centuryStart) {
    String letters = QUOTED.matcher(pattern).replaceAll("");
    for (String[] slip : SLIPS) {
      if (pattern.length() <= 200 && letters.matches(slip[0])) {
        throw SyntaxException.invalid("format", pattern, slip[1]);
      }
    }
    try {
      DateTimeFormatterBuilder builder = withYears(pattern, centuryStart);
      if (!letters.matches(".*[dDw].*")) {
        if (!letters.matches(".*[MLQq].*")) {
          builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1);
        }
        builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
      }
      return builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw SyntaxException.invalid(
          "format", pattern, "Give a DateTimeFormatter pattern, such as dd/MM/yyyy.");
    }
  }

  /** A strict yyyy would need an era, and Java's yy always means 20yy. */
  private static DateTimeFormatterBuilder withYears(String pattern, int centuryStart) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    StringBuffer pending = new StringBuffer();
    Matcher part = QUOTED_OR_YEAR.matcher(pattern);
    while (part.find()) {
      if (part.group().startsWith("'")) {
        part.appendReplacement(pending, "$0");
      } else if (part.group().length() == 2) {
        part.appendReplacement(pending, "");
        builder.appendPattern(pending.toString());
        builder.appendValueReduced(ChronoField.YEAR, 2, 2, centuryStart);
        pending.setLength(0);
      } else {
        part.appendReplacement(pending, "uuuu");
      }
    }
    return builder.appendPattern(part.appendTail(pending).toString());
  }
}
