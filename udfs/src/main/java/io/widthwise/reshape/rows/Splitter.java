package io.widthwise.reshape.rows;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Delimiter;
import io.widthwise.syntax.Options;
import io.widthwise.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** Cuts UTF-8 text at a literal delimiter. {@link #open} a text, then take each {@link #next}. */
public final class Splitter {
  private final Delimiter delimiter;
  private final boolean trim;
  private final boolean skipEmpty;
  private final boolean skipTrailing;
  private final boolean escape;
  private final boolean indexed;
  private final Slice piece = new Slice();
  private final ByteBuilder unescaped = new ByteBuilder();
  private byte[] text = {};
  private int at = 1;
  private int to;
  private int position;

  /** Empty pieces that are held back until one with text shows that they do not trail. */
  private int heldBack;

  private final Slice waiting = new Slice();
  private boolean isWaiting;

  public Splitter(String delimiter, String optionText) {
    Options options =
        Options.parse(optionText, "trim", "skip.empty", "skip.trailing", "index", "escape");
    if (delimiter.isEmpty()) {
      throw new SyntaxException("The delimiter cannot be empty.");
    }
    trim = options.has("trim");
    skipEmpty = options.has("skip.empty");
    skipTrailing = options.has("skip.trailing");
    escape = options.has("escape");
    indexed = options.has("index");
    this.delimiter = escape ? Delimiter.escapable(delimiter) : new Delimiter(delimiter);
  }

  /** Whether the options ask for a {@link #position} column. */
  public boolean isIndexed() {
    return indexed;
  }

  public void open(byte[] utf8, int length) {
    text = utf8;
    at = 0;
    to = length;
    position = 0;
    heldBack = 0;
    isWaiting = false;
  }

  /** The next piece, valid until the next call; null after the last. */
  public @Nullable Slice next() {
    if (isWaiting) {
      return release();
    }
    while (at <= to) {
      cut();
      if (piece.length() > 0 || !(skipEmpty || skipTrailing)) {
        if (heldBack == 0) {
          position++;
          return piece;
        }
        waiting.set(piece.array(), piece.from(), piece.to());
        isWaiting = true;
        return release();
      }
      if (skipEmpty) {
        position++;
      } else {
        heldBack++;
      }
    }
    return null;
  }

  /** The place of the last piece in its text, from 1. Skipped pieces are counted. */
  public int position() {
    return position;
  }

  private Slice release() {
    position++;
    if (heldBack == 0) {
      isWaiting = false;
      return waiting;
    }
    heldBack--;
    return piece.set(text, 0, 0);
  }

  private void cut() {
    int end;
    if (escape) {
      end = unescape();
      unescaped.view(piece);
    } else {
      end = delimiter.find(text, at, to);
      piece.set(text, at, end);
    }
    at = end + delimiter.length();
    if (trim) {
      trim();
    }
  }

  private int unescape() {
    unescaped.release();
    int end = at;
    for (; end < to && !delimiter.isAt(text, end, to); end++) {
      if (text[end] == Delimiter.ESCAPE && end + 1 < to && delimiter.isEscapable(text[end + 1])) {
        end++;
      }
      unescaped.append(text[end]);
    }
    return end;
  }

  private void trim() {
    byte[] bytes = piece.array();
    int start = piece.from();
    int end = piece.to();
    while (start < end && isBlank(bytes[start])) {
      start++;
    }
    while (start < end && isBlank(bytes[end - 1])) {
      end--;
    }
    piece.set(bytes, start, end);
  }

  private static boolean isBlank(byte character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
  }
}
