package io.widthwise.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.bytes.Words;
import io.widthwise.syntax.SyntaxException;

/**
 * Literal text between values, in UTF-8, and the escaping that lets a value hold it. No character's
 * bytes occur inside another's, so matching bytes is matching characters.
 */
public final class Delimiter {
  public static final byte ESCAPE = '\\';

  private final byte[] bytes;

  public Delimiter(String text) {
    bytes = text.getBytes(UTF_8);
  }

  /** A delimiter that can be told apart from the escapes around it. */
  public static Delimiter escapable(String text) {
    if (text.isEmpty() || text.indexOf(ESCAPE) >= 0) {
      throw SyntaxException.invalid(
          "delimiter", text, "With escape it cannot be empty or hold a backslash.");
    }
    return new Delimiter(text);
  }

  public int length() {
    return bytes.length;
  }

  public void appendTo(ByteBuilder out) {
    if (bytes.length == 1) {
      out.append(bytes[0]);
    } else {
      out.append(bytes, 0, bytes.length);
    }
  }

  /** Where the first delimiter from {@code from} on starts, or {@code to}. */
  public int find(byte[] text, int from, int to) {
    int at = Words.indexOf(text, from, to, bytes[0]);
    while (bytes.length > 1 && at < to && !isAt(text, at, to)) {
      at = Words.indexOf(text, at + 1, to, bytes[0]);
    }
    return at;
  }

  public boolean isAt(byte[] text, int at, int to) {
    return Words.startWith(text, at, to, bytes);
  }

  /** Whether a backslash before this byte is an escape. Any other backslash is ordinary text. */
  public boolean isEscapable(byte next) {
    return next == ESCAPE || next == bytes[0];
  }

  /** Appends a value with a backslash wherever a delimiter could start, and before backslashes. */
  public void appendEscaped(Slice value, ByteBuilder out) {
    byte[] text = value.array();
    for (int at = value.from(); at < value.to(); at++) {
      if (text[at] == ESCAPE || startsBeforeNextDelimiter(text, at, value.to())) {
        out.append(ESCAPE);
      }
      out.append(text[at]);
    }
  }

  /** The end of {@code a|} and the start of a following {@code ||} make a delimiter too. */
  private boolean startsBeforeNextDelimiter(byte[] text, int at, int to) {
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] != (at + i < to ? text[at + i] : bytes[at + i - to])) {
        return false;
      }
    }
    return true;
  }
}
