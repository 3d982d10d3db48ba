package io.widthwise.reshape;

import io.widthwise.syntax.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a constant such as {@code Q1, "North, East" as ne}: texts, each with an optional name. */
public final class NameList {
  private static final Pattern ALIAS = Pattern.compile("(?i)\\sas\\s++(\\S.*)$");
  private static final String QUOTES = "\"'`";

  private final String source;
  private final List<String> texts = new ArrayList<>();
  private final List<@Nullable String> aliases = new ArrayList<>();
  private int at;

  public NameList(String source) {
    this.source = source;
    do {
      readItem();
    } while (at++ < source.length());
  }

  public int size() {
    return texts.size();
  }

  public String text(int index) {
    return texts.get(index);
  }

  /** What follows {@code as}, if anything does. */
  public @Nullable String alias(int index) {
    return aliases.get(index);
  }

  /** What follows {@code as}, or else the text. */
  public String name(int index) {
    String alias = alias(index);
    return alias == null ? text(index) : alias;
  }

  private void readItem() {
    while (at < source.length() && isBlank(source.charAt(at))) {
      at++;
    }
    int start = at;
    String quoted = at < source.length() && isQuote(source.charAt(at)) ? readQuoted() : null;
    int comma = source.indexOf(',', at);
    int end = comma < 0 ? source.length() : comma;
    String rest = strip(source.substring(at, end));
    at = end;
    String alias = null;
    String item = quoted == null ? rest : " " + rest;
    Matcher as = ALIAS.matcher(item);
    if (as.find()) {
      alias = as.group(1).replaceAll("^([\"'`])(.+)\\1$", "$2");
      rest = strip(item.substring(0, as.start()));
    }
    if (rest.isEmpty() == (quoted == null)) {
      throw SyntaxException.invalid(
          "item " + (size() + 1) + " of the list",
          source.substring(start, end),
          "Expected a text, in double quotes if it is empty or holds a comma.");
    }
    texts.add(quoted == null ? rest : quoted);
    aliases.add(alias);
  }

  /** Reads up to the closing quote; a doubled quote stands for one. */
  private String readQuoted() {
    char quote = source.charAt(at);
    StringBuilder text = new StringBuilder();
    while (true) {
      int close = source.indexOf(quote, at + 1);
      if (close < 0) {
        throw SyntaxException.invalid("list", source, "A quote is not closed.");
      }
      text.append(source, at + 1, close);
      at = close + 1;
      if (at == source.length() || source.charAt(at) != quote) {
        return text.toString();
      }
      text.append(quote);
    }
  }

  private static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (start < end && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isQuote(char character) {
    return QUOTES.indexOf(character) >= 0;
  }

  private static boolean isBlank(char character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }
}
