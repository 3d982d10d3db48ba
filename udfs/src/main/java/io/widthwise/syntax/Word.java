package io.widthwise.syntax;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A bare word, a {@code `quoted name`} or a {@code key=value} pair. */
public final class Word {
  private final String text;
  private final @Nullable String value;
  private final boolean quoted;

  Word(String text, @Nullable String value, boolean quoted) {
    this.text = text;
    this.value = value;
    this.quoted = quoted;
  }

  /** The word, or a pair's key, as it was typed. */
  public String text() {
    return text;
  }

  /** The word, or a pair's key, in lower case. */
  public String keyword() {
    return text.toLowerCase(Locale.ROOT);
  }

  /** A pair's value without its quotes; null for any other word. */
  public @Nullable String value() {
    return value;
  }

  /** Whether the word stood in quotes, which make it a name and never a keyword. */
  public boolean isQuoted() {
    return quoted;
  }
}
