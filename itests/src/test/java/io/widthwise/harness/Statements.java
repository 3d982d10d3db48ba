package io.widthwise.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts SQL or Pig Latin at the semicolons outside quotes, and drops its comments. */
final class Statements {
  private static final Pattern TOKEN =
      Pattern.compile(
          "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|--[^\n]*+|.",
          Pattern.DOTALL);

  private Statements() {}

  static List<String> of(String script) {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    for (Matcher token = TOKEN.matcher(script + "\n;"); token.find(); ) {
      if (token.group().equals(";")) {
        statements.add(statement.toString().strip());
        statement.setLength(0);
      } else if (!token.group().startsWith("--")) {
        statement.append(token.group());
      }
    }
    statements.removeIf(String::isEmpty);
    return statements;
  }
}
