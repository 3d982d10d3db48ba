package io.widthwise;

import java.util.Locale;

/** Shows a user's text inside a message: quoted, cut short, and harmless to a terminal or a log. */
public final class Excerpt {
  private static final int MAX_CHARACTERS = 60;

  private Excerpt() {}

  public static String of(String text) {
    StringBuilder shown = new StringBuilder("\"");
    int at = 0;
    for (int count = 0; at < text.length() && count < MAX_CHARACTERS; count++) {
      int codePoint = text.codePointAt(at);
      at += Character.charCount(codePoint);
      if (Character.isISOControl(codePoint)) {
        shown.append(String.format(Locale.ROOT, "\\x%02X", codePoint));
      } else {
        shown.appendCodePoint(codePoint);
      }
    }
    return shown.append(at < text.length() ? "...\"" : "\"").toString();
  }
}
