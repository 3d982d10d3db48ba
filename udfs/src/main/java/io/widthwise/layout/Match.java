package io.widthwise.layout;

import io.widthwise.syntax.SyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One {@code match} option: the texts that a record must, or must not, have at a position. */
public final class Match {
  private static final Pattern FORM = Pattern.compile(" *([\\d-]+) *(!?)=(.*)");

  private final Position position;
  private final boolean excludes;
  private final List<String> texts;

  Match(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw SyntaxException.invalid(
          "match", text, "Write match=\"1-2=01,02\" to keep records, or match=\"1!=H\".");
    }
    position = Position.parse(parts.group(1), 0);
    excludes = !parts.group(2).isEmpty();
    texts =
        Arrays.stream(parts.group(3).split(",", -1)).map(String::trim).collect(Collectors.toList());
    if (texts.stream().anyMatch(one -> one.codePointCount(0, one.length()) > position.width())) {
      throw SyntaxException.invalid("match", text, "A text is wider than the position.");
    }
  }

  public Position position() {
    return position;
  }

  public boolean excludes() {
    return excludes;
  }

  /** The texts, without blanks around them. */
  public List<String> texts() {
    return texts;
  }

  @Override
  public String toString() {
    return position + (excludes ? "!=" : "=") + texts;
  }
}
