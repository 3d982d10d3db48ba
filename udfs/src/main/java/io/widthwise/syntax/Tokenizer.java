package io.widthwise.syntax;

import java.util.ArrayList;
import java.util.List;

/** Cuts text in the {@code word key=value} syntax into entries and words. */
public final class Tokenizer {
  private static final char END = '\n';

  private final String text;
  private int at;
  private int line = 1;

  private Tokenizer(String text) {
    this.text = text.replace("\r\n", "\n").replace('\r', '\n');
  }

  public static List<Entry> entries(String text) {
    return new Tokenizer(text).readEntries();
  }

  private List<Entry> readEntries() {
    List<Entry> entries = new ArrayList<>();
    while (at < text.length()) {
      skipBlanks();
      int start = at;
      int end = at;
      List<Word> words = new ArrayList<>();
      while (peek() != END && peek() != ',') {
        if (peek() == '#' && (at == 0 || isBlank(text.charAt(at - 1)) || startsLine())) {
          skipComment();
        } else {
          words.add(readWord());
          end = at;
          skipBlanks();
        }
      }
      if (!words.isEmpty()) {
        entries.add(new Entry(line, text.substring(start, end), words));
      }
      if (peek() == END) {
        line++;
      }
      at++;
    }
    return entries;
  }

  private Word readWord() {
    if (peek() == '`' || peek() == '"') {
      return new Word(readQuoted(), null, true);
    }
    String word = readBare("=");
    if (!skipPastBlanksTo('=')) {
      return new Word(word, null, false);
    }
    // After "key = value" a blank is spacing; after "key= other" it is a missing value.
    boolean spaced = at > 0 && isBlank(text.charAt(at - 1));
    at++;
    if (spaced) {
      skipBlanks();
    }
    if (peek() == '"') {
      return new Word(word, readQuoted(), false);
    }
    if (peek() == '\'' || peek() == '“') {
      throw mistake("A value goes in plain double quotes, as in null=\"n/a\".");
    }
    String value = readBare("");
    if (value.isEmpty()) {
      throw mistake("A value must follow \"=\". Put one with spaces or commas in double quotes.");
    }
    return new Word(word, value, false);
  }

  private String readBare(String stops) {
    StringBuilder word = new StringBuilder();
    while (true) {
      if (skipPastBlanksTo('(')) {
        readParentheses(word);
      } else if (peek() == END || peek() == ',' || isBlank(peek()) || stops.indexOf(peek()) >= 0) {
        return word.toString();
      } else {
        word.append(text.charAt(at++));
      }
    }
  }

  private void readParentheses(StringBuilder word) {
    char next;
    do {
      next = peek();
      if (next == END) {
        throw mistake("A parenthesis is not closed.");
      }
      if (!isBlank(next)) {
        word.append(next);
      }
      at++;
    } while (next != ')');
  }

  /** Reads up to the closing quote; a doubled quote stands for one. */
  private String readQuoted() {
    char quote = text.charAt(at++);
    StringBuilder quoted = new StringBuilder();
    while (true) {
      char next = peek();
      if (next == END) {
        throw mistake("A quote is not closed.");
      }
      at++;
      if (next == quote) {
        if (peek() != quote) {
          return quoted.toString();
        }
        at++;
      }
      quoted.append(next);
    }
  }

  /** Moves to the wanted character if only blanks stand before it. */
  private boolean skipPastBlanksTo(char wanted) {
    int start = at;
    skipBlanks();
    if (peek() == wanted) {
      return true;
    }
    at = start;
    return false;
  }

  private void skipBlanks() {
    while (isBlank(peek())) {
      at++;
    }
  }

  private void skipComment() {
    while (peek() != END) {
      at++;
    }
  }

  private boolean startsLine() {
    return text.charAt(at - 1) == END;
  }

  private char peek() {
    return at < text.length() ? text.charAt(at) : END;
  }

  /** Text pasted from a web page or saved by Notepad holds blanks other than the space. */
  private static boolean isBlank(char character) {
    return character == '\t' || character == '\uFEFF' || Character.isSpaceChar(character);
  }

  private SyntaxException mistake(String problem) {
    return new SyntaxException("Line " + line + ": " + problem);
  }
}
