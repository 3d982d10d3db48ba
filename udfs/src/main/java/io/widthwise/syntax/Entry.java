package io.widthwise.syntax;

import java.util.Collections;
import java.util.List;

/** The words between two separators of a layout. Never empty. */
public final class Entry {
  private final int line;
  private final String text;
  private final List<Word> words;

  Entry(int line, String text, List<Word> words) {
    this.line = line;
    this.text = text;
    this.words = Collections.unmodifiableList(words);
  }

  public int line() {
    return line;
  }

  public String text() {
    return text;
  }

  public List<Word> words() {
    return words;
  }
}
