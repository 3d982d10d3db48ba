package io.widthwise.cli.copybook;

import io.widthwise.Excerpt;
import io.widthwise.WidthwiseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A copybook's code alone, in the forms that Cobrix's parser reads rightly. The parser passes over
 * characters that it does not know, which would shorten a picture such as {@code $$9.99}.
 */
final class CopybookText {
  private static final int INDICATOR = 6;
  private static final int MARGIN = 72;

  /** Only in free format does a level number, or anything but an indicator, come so early. */
  private static final Pattern FREE_FORMAT =
      Pattern.compile("\\s{0,5}\\d\\d?\\s+[A-Z:].*|(?!\\s*\\*).{6}[^\\s*/D-].*");

  private static final Pattern LITERAL_OR_COMMENT = Pattern.compile("'[^']*'|\"[^\"]*\"|\\*>.*");
  private static final Pattern PICTURE =
      Pattern.compile("(?<=\\s)(PIC(?:TURE)?\\s+(?:IS\\s+)?)(\\S+?)(?=[.,;]?(?:\\s|$))");
  private static final Pattern SYMBOL = Pattern.compile("([^()])(?:\\((\\d{1,8})\\))?");
  private static final Pattern PARSED_RIGHTLY =
      Pattern.compile("X+|A+|N+|S?[9PV]+|[+-]?Z*9*(?:[.V]9+)?|Z*9*(?:[.V]9+)?[+-]");

  private CopybookText() {}

  /** Keeps each line's number, for the parser's messages. */
  static String code(String source) {
    List<String> lines =
        source.toUpperCase(Locale.ROOT).replaceAll("[\uFEFF\\x1A]", "").lines().toList();
    boolean free = lines.stream().anyMatch(line -> FREE_FORMAT.matcher(line).matches());
    List<String> code = new ArrayList<>();
    int continued = 0;
    for (String line : lines) {
      String text =
          free
              ? line
              : line.substring(Math.min(INDICATOR, line.length()), Math.min(MARGIN, line.length()));
      if (line.matches("\\s*\\*.*") || (!free && text.matches("[*/D].*"))) {
        code.add("");
      } else if (!free && text.startsWith("-") && !code.isEmpty()) {
        code.set(
            continued, code.get(continued).stripTrailing() + text.replaceFirst("-\\s*['\"]?", ""));
        code.add("");
      } else {
        continued = code.size();
        code.add(text);
      }
    }
    code.replaceAll(
        line ->
            LITERAL_OR_COMMENT
                .matcher(line)
                .replaceAll(found -> found.group().startsWith("*") ? "" : "'X'"));
    return PICTURE.matcher(String.join("\n", code) + "\n").replaceAll(CopybookText::plainPicture);
  }

  /** An edited or mixed picture becomes text of the same size. */
  private static String plainPicture(MatchResult clause) {
    String picture = clause.group(2);
    if (!picture.matches("(?:[ABCDENPRSVXZ90/,.+*$-](?:\\(\\d{1,8}\\))?)+")) {
      throw new WidthwiseException("Cannot read the picture " + Excerpt.of(picture) + ".");
    }
    String symbols =
        SYMBOL
            .matcher(picture)
            .replaceAll(
                one -> Matcher.quoteReplacement(one.group(1).repeat(one.group(2) == null ? 1 : 2)));
    if (PARSED_RIGHTLY.matcher(symbols).matches()) {
      return "$0";
    }
    if (symbols.contains("N")) {
      throw new WidthwiseException("Cannot read the national picture " + picture + ".");
    }
    long size =
        SYMBOL
            .matcher(picture)
            .results()
            .filter(one -> !"SVP".contains(one.group(1)))
            .mapToLong(one -> one.group(2) == null ? 1 : Long.parseLong(one.group(2)))
            .sum();
    return "$1X(" + size + ")";
  }
}
