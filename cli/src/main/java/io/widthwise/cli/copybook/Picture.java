package io.widthwise.cli.copybook;

import io.widthwise.cli.ddl.Column;
import java.util.ArrayList;
import java.util.List;
import scala.Option;
import za.co.absa.cobrix.cobol.parser.ast.Primitive;
import za.co.absa.cobrix.cobol.parser.ast.datatype.AlphaNumeric;
import za.co.absa.cobrix.cobol.parser.ast.datatype.Decimal;
import za.co.absa.cobrix.cobol.parser.ast.datatype.Integral;
import za.co.absa.cobrix.cobol.parser.ast.datatype.Usage;

/** The layout's type and options for an item's PIC, USAGE and SIGN. */
record Picture(String type, List<String> options) {
  static Picture of(Primitive item) {
    if (item.dataType() instanceof AlphaNumeric text) {
      if (text.pic().startsWith("N")) {
        throw Items.refusal(item, "PIC N is text in a second charset");
      }
      return new Picture(text.compact().isDefined() ? "binary" : "string", List.of());
    }
    if (item.dataType() instanceof Integral whole) {
      return number(
          item,
          whole.precision(),
          0,
          whole.signPosition().isDefined(),
          storage(item, whole.compact(), whole.isSignSeparate()));
    }
    Decimal number = (Decimal) item.dataType();
    if (number.explicitDecimal()) {
      return new Picture(Column.numberType(number.precision(), number.scale()), List.of());
    }
    int scale = number.scaleFactor() > 0 ? -number.scaleFactor() : number.getEffectiveScale();
    String storage = storage(item, number.compact(), number.isSignSeparate());
    return number(
        item, number.getEffectivePrecision(), scale, number.signPosition().isDefined(), storage);
  }

  /** Empty for a number that is stored as text. */
  private static String storage(Primitive item, Option<Usage> usage, boolean signSeparate) {
    if (usage.isEmpty()) {
      return signSeparate || item.dataType().pic().contains("Z") ? "" : "zoned";
    }
    return switch (usage.get().toString()) {
      case "COMP-3" -> "packed";
      case "COMP-4", "COMP-5" -> "binary";
      default -> throw Items.refusal(item, "no storage matches USAGE " + usage.get());
    };
  }

  private static Picture number(
      Primitive item, int digits, int scale, boolean signed, String storage) {
    if (digits > 38) {
      throw Items.refusal(item, "a number has at most 38 digits");
    }
    List<String> options = new ArrayList<>();
    if (!storage.isEmpty()) {
      options.add("storage=" + storage + (signed ? "" : " unsigned"));
    }
    if (scale != 0) {
      options.add("scale=" + scale);
    }
    int room = storage.equals("binary") ? binaryDigits(item, digits, scale, signed) : digits;
    return new Picture(Column.numberType(room, Math.max(scale, 0)), options);
  }

  /** A binary item can hold all that its bytes can, whatever its picture says. */
  private static int binaryDigits(Primitive item, int digits, int scale, boolean signed) {
    int bytes = item.binaryProperties().dataSize();
    if (scale == 0 && signed && bytes <= Long.BYTES) {
      return digits;
    }
    int held = (int) Math.ceil((Byte.SIZE * bytes - (signed ? 1 : 0)) * Math.log10(2));
    return Math.max(digits, held + Math.max(-scale, 0));
  }
}
