package io.widthwise.rows;

import io.widthwise.bytes.Words;
import io.widthwise.layout.Align;
import io.widthwise.layout.Field;
import io.widthwise.layout.Trim;
import java.nio.charset.StandardCharsets;

/** What of a field's UTF-8 text is not its value: blanks, a pad character, a text for NULL. */
final class Padding {
  private final boolean trimsLeft;
  private final boolean trimsRight;
  private final byte leftPad;
  private final byte rightPad;
  private final byte[][] nulls;

  Padding(Field field) {
    Trim trim = field.options().trim();
    trimsLeft = trim == Trim.BOTH || trim == Trim.LEFT;
    trimsRight = trim == Trim.BOTH || trim == Trim.RIGHT;
    // Zeros before a number are digits like any other.
    byte pad = (byte) (padsWithZeros(field) ? ' ' : field.options().pad());
    leftPad = field.align() == Align.RIGHT ? pad : (byte) ' ';
    rightPad = field.align() == Align.LEFT ? pad : (byte) ' ';
    nulls =
        field.options().nulls().stream()
            .map(text -> text.getBytes(StandardCharsets.UTF_8))
            .toArray(byte[][]::new);
  }

  static boolean padsWithZeros(Field field) {
    return field.kind().isNumber() && field.options().pad() == '0';
  }

  /** Whether the value is all that stands between the blanks, and is never a text for NULL. */
  boolean isPlain() {
    return trimsLeft && trimsRight && leftPad == ' ' && rightPad == ' ' && nulls.length == 0;
  }

  boolean trimsLeft() {
    return trimsLeft;
  }

  boolean trimsRight() {
    return trimsRight;
  }

  int valueStart(byte[] bytes, int from, int to) {
    int start = trimsLeft ? Words.skipBlanks(bytes, from, to) : from;
    while (leftPad != ' ' && start < to && bytes[start] == leftPad) {
      start++;
    }
    return start;
  }

  int valueEnd(byte[] bytes, int from, int to) {
    int end = trimsRight ? Words.trimBlanks(bytes, from, to) : to;
    while (rightPad != ' ' && end > from && bytes[end - 1] == rightPad) {
      end--;
    }
    return end;
  }

  boolean isNullText(byte[] bytes, int from, int to) {
    if (nulls.length == 0) {
      return false;
    }
    int start = Words.skipBlanks(bytes, from, to);
    int end = Words.trimBlanks(bytes, start, to);
    for (byte[] text : nulls) {
      if (Words.equal(bytes, start, end, text)) {
        return true;
      }
    }
    return false;
  }
}
