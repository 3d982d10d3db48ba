package io.widthwise.values;

import io.widthwise.layout.FieldType;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Spells a value for people, as Hive prints it; binary is in hexadecimal. */
public final class ValueText {
  private ValueText() {}

  /** The text of one value, or one element of an array, that is not NULL. */
  public static String of(Value value, FieldType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return String.valueOf(value.number() != 0);
      case FLOAT:
        return String.valueOf((float) value.real());
      case DOUBLE:
        return String.valueOf(value.real());
      case DECIMAL:
        return value.decimal(type.scale()).toPlainString();
      case DATE:
        return LocalDate.ofEpochDay(value.number()).toString();
      case TIMESTAMP:
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(value.dateTime()).replace('T', ' ');
      case BINARY:
        return hex(value.bytes(), value.start(), value.start() + value.length());
      default:
        return type.kind().isString() ? value.string() : String.valueOf(value.number());
    }
  }

  public static String hex(byte[] bytes, int from, int to) {
    StringBuilder hex = new StringBuilder();
    for (int at = from; at < to; at++) {
      hex.append(Character.forDigit((bytes[at] >> 4) & 0xF, 16));
      hex.append(Character.forDigit(bytes[at] & 0xF, 16));
    }
    return hex.toString().toUpperCase(Locale.ROOT);
  }
}
