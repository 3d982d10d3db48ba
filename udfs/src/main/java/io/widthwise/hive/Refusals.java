package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Framing;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import io.widthwise.layout.Source;

/** The ways of declaring a table under which Hive would lose or garble rows. */
final class Refusals {
  private static final String CLAUSE =
      "STORED AS INPUTFORMAT '"
          + FixedWidthInputFormat.class.getName()
          + "' OUTPUTFORMAT '"
          + FixedWidthOutputFormat.class.getName()
          + "'";

  private Refusals() {}

  /** Hive's own skipping drops whole batches, and in a fetch task the first rows of each split. */
  static void checkNoSkipping(TableSettings settings) {
    for (String key : new String[] {TableSettings.SKIP_HEADER, TableSettings.SKIP_FOOTER}) {
      if (!settings.ofTable(key).trim().matches("0*")) {
        throw new WidthwiseException(
            key
                + " would lose rows. Remove it, set header.lines or footer.lines in the layout,"
                + " and declare the table "
                + CLAUSE
                + ".");
      }
    }
  }

  /** Refuses what cannot be done with lines that Hive has found. */
  static void checkReadableAsText(Layout layout) {
    FileOptions options = layout.options();
    refuseIf(options.framing() != Framing.LINES, "records=fixed, spool or rdw");
    refuseIf(options.hasHeaderOrFooter(), "header.lines, footer.lines or their byte forms");
    refuseIf(!options.matches().isEmpty(), "match");
    refuseIf(options.onError() == OnError.SKIP, "on.error=skip");
    refuseIf(!options.encoding().isAsciiCompatible(), "charset=" + options.encoding());
    for (Field field : layout.fields()) {
      refuseIf(
          field.source() == Source.FILE || field.source() == Source.OFFSET, "@file or @offset");
    }
  }

  /** Refuses what cannot be done where Hive ends each record with a line feed. */
  static void checkWritableAsText(Layout layout) {
    checkReadableAsText(layout);
    refuseIf(!layout.options().lineEnd().equals("\n"), "line.end=crlf");
  }

  private static void refuseIf(boolean used, String option) {
    if (used) {
      throw new WidthwiseException("A layout with " + option + " needs the clause " + CLAUSE + ".");
    }
  }
}
