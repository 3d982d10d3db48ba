package io.widthwise.records;

import io.widthwise.BadValue;
import io.widthwise.layout.FileOptions;
import java.io.IOException;

/** Finds records that each follow their length. */
public final class RdwFinder implements RecordFinder {
  private static final String MEND =
      "Check rdw.order, rdw.includes.self and header.bytes, and that the file was transferred"
          + " whole, in binary, with its prefixes.";

  private final ByteWindow window;
  private final Rdw rdw;
  private final boolean asciiCompatible;

  public RdwFinder(ByteWindow window, FileOptions options) {
    this.window = window;
    this.rdw = new Rdw(options);
    this.asciiCompatible = options.encoding().isAsciiCompatible();
  }

  @Override
  public boolean next(RawRecord record) throws IOException {
    if (!window.has(1)) {
      return false;
    }
    int length = window.has(Rdw.BYTES) ? rdw.read(window.bytes(), window.position()) : 0;
    if (length < 0) {
      // Skipping it would drop the rest of the file as if it were one record.
      throw window.badFile(
          window.offset(),
          "bad record: its length prefix is not valid, so no later record can be found. " + MEND);
    }
    boolean whole = window.has(Rdw.BYTES + length);
    int end = Math.min(window.position() + Rdw.BYTES + length, window.limit());
    int start = Math.min(window.position() + Rdw.BYTES, end);
    record.set(window.bytes(), start, end, window.offset());
    if (asciiCompatible) {
      record.findForeignBytes();
    }
    if (!whole) {
      record.setDamage(
          new BadValue("the rest of a length prefix or of its record, but the file ends", MEND));
    }
    window.advanceTo(end);
    return true;
  }

  @Override
  public boolean skipTowards(long offset) {
    return false;
  }
}
