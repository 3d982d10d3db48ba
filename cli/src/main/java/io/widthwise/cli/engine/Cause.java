package io.widthwise.cli.engine;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds why an engine failed, among the stack traces that it prints. */
final class Cause {
  private static final Pattern OUR_EXCEPTION =
      Pattern.compile("io\\.widthwise\\.[\\w.]*Exception: ");
  private static final Pattern END_OF_MESSAGE =
      Pattern.compile("\\R\tat |\\R\\d{4}-\\d\\d-\\d\\d \\d\\d:| \\(state=|\\z");

  /** The most telling first. */
  private static final List<Pattern> OTHERS =
      List.of(
          Pattern.compile("(java\\.lang\\.OutOfMemoryError.*|No space left on device)"),
          Pattern.compile("(?s)\\A.*\\nCaused by: ([^\\n]*)"),
          Pattern.compile("(?m)^(?:Error: |Exception in thread \"main\" |.*ERROR \\d+: )(.*)"));

  private Cause() {}

  static String in(String text) {
    return ours(text).orElseGet(() -> engines(text));
  }

  /** The message of the first exception of ours, without the wrappers that repeat it. */
  static Optional<String> ours(String text) {
    Matcher start = OUR_EXCEPTION.matcher(text);
    Matcher end = END_OF_MESSAGE.matcher(text);
    if (!start.find() || !end.find(start.end())) {
      return Optional.empty();
    }
    String[] nested = OUR_EXCEPTION.split(text.substring(start.end(), end.start()), -1);
    return Optional.of(nested[nested.length - 1].strip());
  }

  private static String engines(String text) {
    for (Pattern pattern : OTHERS) {
      Matcher found = pattern.matcher(text);
      if (found.find()) {
        return found.group(1);
      }
    }
    return "The engine failed.";
  }
}
