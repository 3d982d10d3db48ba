package io.widthwise.cli.show;

import io.widthwise.fields.CellWidth;
import io.widthwise.layout.Field;
import io.widthwise.values.Value;
import io.widthwise.values.ValueText;
import java.util.StringJoiner;

/** Text for people to look at. */
final class Texts {
  private Texts() {}

  /** A value that is not NULL. An array is written as Hive writes it. */
  static String of(Value value, Field field) {
    if (!field.isArray()) {
      return ValueText.of(value, field.type());
    }
    StringJoiner array = new StringJoiner(",", "[", "]");
    for (int index = 0; index < value.length(); index++) {
      Value element = value.element(index);
      String text = element.isNull() ? "null" : ValueText.of(element, field.type());
      boolean quoted = !element.isNull() && (field.kind().isString() || field.kind().isTemporal());
      array.add(quoted ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"' : text);
    }
    return array.toString();
  }

  /** With a dot for each character that would act on a terminal. */
  static String harmless(String text) {
    return text.replaceAll("\\p{Cc}", ".");
  }

  static int cells(String text) {
    return text.codePoints().map(CellWidth::of).sum();
  }

  static String padding(String text, int cells) {
    return " ".repeat(Math.max(0, cells - cells(text)));
  }
}
