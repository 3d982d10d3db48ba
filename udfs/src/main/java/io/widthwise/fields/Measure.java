package io.widthwise.fields;

import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Unit;

/** Counts UTF-8 text in chars or in columns, as a layout's positions do. */
final class Measure {
  private final boolean columns;
  private final boolean eastAsian;

  Measure(FileOptions options) {
    columns = options.unit() == Unit.COLUMNS;
    eastAsian = CellWidth.widensSigns(options.encoding());
  }

  /** The units of a character outside ASCII. A malformed byte counts as one. */
  int of(int codePoint) {
    if (!columns || codePoint == Utf8.MALFORMED) {
      return 1;
    }
    return eastAsian ? CellWidth.inEastAsia(codePoint) : CellWidth.of(codePoint);
  }

  int of(byte[] bytes, int from, int to) {
    int units = 0;
    int at = from;
    while (at < to) {
      int codePoint = bytes[at] >= 0 ? bytes[at] : Utf8.codePointAt(bytes, at, to);
      units += bytes[at] >= 0 ? 1 : of(codePoint);
      at += Utf8.lengthOf(codePoint);
    }
    return units;
  }
}
