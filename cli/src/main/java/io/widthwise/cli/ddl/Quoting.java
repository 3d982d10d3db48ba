package io.widthwise.cli.ddl;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a string literal in which nothing ends the statement or starts a variable or a comment. */
enum Quoting {
  /** By number, because Beeline and variable substitution come before the parser. */
  HIVE("['\\\\$;\\p{Cntrl}]|-(?=-)", "\\u%04X"),
  /** Not by number, which Pig turns back into the character before it looks for parameters. */
  PIG("['\\\\$]", "\\%c");

  private final Pattern active;
  private final String escape;

  Quoting(String active, String escape) {
    this.active = Pattern.compile(active);
    this.escape = escape;
  }

  String literal(String text) {
    return "'" + escaped(text) + "'";
  }

  String lines(List<String> lines) {
    return lines.stream().map(this::escaped).collect(joining("\n  ", "'\n  ", "'"));
  }

  private String escaped(String text) {
    return active
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    String.format(Locale.ROOT, escape, found.group().codePointAt(0))));
  }
}
