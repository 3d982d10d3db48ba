package io.widthwise.pig;

import io.widthwise.WidthwiseException;

/** The strings that {@code DEFINE} passes to a function. */
final class Definition {
  private final String[] arguments;

  Definition(String... arguments) {
    this.arguments = arguments.clone();
  }

  void requireSize(int least, int most) {
    if (arguments.length < least || arguments.length > most) {
      throw new WidthwiseException(
          "Too "
              + (arguments.length < least ? "few" : "many")
              + " arguments in DEFINE: "
              + arguments.length
              + ".");
    }
  }

  int size() {
    return arguments.length;
  }

  String get(int index) {
    return arguments[index];
  }

  String get(int index, String otherwise) {
    return index < arguments.length ? arguments[index] : otherwise;
  }
}
