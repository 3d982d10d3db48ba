package io.widthwise.cli.ddl;

import io.widthwise.layout.Position;
import java.util.List;

/**
 * One field of a layout that is being worked out.
 *
 * @param name safe as it is in a layout, in Hive and in Pig
 * @param comment what the name could not hold of its heading; may be empty
 */
public record Column(
    String name, String type, Position position, List<String> options, String comment) {
  /** The narrowest usual type that holds any number of these digits. */
  public static String numberType(int digits, int decimals) {
    if (decimals == 0 && digits <= 18) {
      return digits <= 9 ? "int" : "bigint";
    }
    return "decimal(" + Math.min(digits, 38) + "," + decimals + ")";
  }
}
