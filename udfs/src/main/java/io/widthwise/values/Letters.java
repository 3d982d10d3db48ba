package io.widthwise.values;

/** Compares bytes with ASCII words, in any case. */
final class Letters {
  private Letters() {}

  static boolean equal(byte[] bytes, int from, int to, String lowerCase) {
    return to - from == lowerCase.length() && startOf(bytes, from, to, lowerCase);
  }

  /** Whether the bytes are the word or a beginning of it. */
  static boolean startOf(byte[] bytes, int from, int to, String lowerCase) {
    if (to - from > lowerCase.length()) {
      return false;
    }
    for (int at = from; at < to; at++) {
      if ((isLetter(bytes[at]) ? bytes[at] | ' ' : bytes[at]) != lowerCase.charAt(at - from)) {
        return false;
      }
    }
    return true;
  }

  static boolean isLetter(int character) {
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
  }
}
