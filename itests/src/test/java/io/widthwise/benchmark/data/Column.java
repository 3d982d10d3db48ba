package io.widthwise.benchmark.data;

/** A generated column: its Hive type, and its width in a fixed-width file. */
public record Column(String name, String type, int width) {
  public boolean isText() {
    return type.equals("string");
  }

  /** Numbers stand at the right of their field, and the rest at the left. */
  public boolean isNumber() {
    return !isText() && !type.equals("date");
  }

  /** The nearest type that piggybank's loader can read, which has no decimals. */
  Column forPig() {
    return type.startsWith("decimal")
        ? new Column(name, "double", width)
        : new Column(name, isNumber() ? type : "string", width);
  }

  String pigType() {
    return switch (type) {
      case "string" -> "chararray";
      case "bigint" -> "long";
      default -> type;
    };
  }
}
