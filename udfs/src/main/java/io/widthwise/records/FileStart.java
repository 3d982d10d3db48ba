package io.widthwise.records;

import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Framing;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Passes a file's byte-order mark and header, and refuses a file that is plainly another. */
public final class FileStart {
  private static final int SAMPLE_BYTES = 64;
  private static final int FEWEST_TO_JUDGE = 8;

  /** UTF-32LE comes before UTF-16LE, whose mark starts its own. */
  private static final String[] MARKED = {"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"};

  private static final byte[] GZIP = {0x1F, (byte) 0x8B, 8};
  private static final byte[] BZIP2_BLOCK = "1AY&SY".getBytes(StandardCharsets.US_ASCII);

  private FileStart() {}

  /**
   * Moves the window to the first record.
   *
   * @param binary whether records hold bytes that are no text, and so may start with anything
   * @return the file's encoding, with its byte order settled
   */
  public static Encoding pass(ByteWindow window, FileOptions options, boolean binary)
      throws IOException {
    Encoding encoding = options.encoding();
    if (!binary && options.framing() != Framing.RDW && options.headerBytes() == 0) {
      window.has(SAMPLE_BYTES);
      refuseCompressed(window);
      encoding = passMark(window, encoding);
      if (window.offset() == 0 && options.hasLines()) {
        refuseUnmarkedUtf16(window, encoding);
      }
    }
    window.seek(window.offset() + options.headerBytes());
    RecordFinder header = LineFinder.of(window, encoding);
    RawRecord line = new RawRecord();
    int left = options.headerLines();
    while (left > 0 && header.next(line)) {
      left--;
    }
    return encoding;
  }

  private static void refuseCompressed(ByteWindow window) {
    byte[] bytes = window.bytes();
    int limit = window.limit();
    if (Words.startWith(bytes, 0, limit, GZIP)
        || (Words.startWith(bytes, 4, limit, BZIP2_BLOCK) && bytes[0] == 'B')) {
      throw window.badFile(0, "it is compressed. End its name in .gz or .bz2, as fits.");
    }
  }

  private static Encoding passMark(ByteWindow window, Encoding declared) {
    for (String name : MARKED) {
      byte[] mark = "\uFEFF".getBytes(Charset.forName(name));
      boolean nulAfterMark = declared.unitBytes() == 2 && name.equals("UTF-32LE");
      if (!nulAfterMark && Words.startWith(window.bytes(), 0, window.limit(), mark)) {
        window.advanceTo(mark.length);
        if (name.equals(declared.toString())) {
          return declared;
        }
        if (declared.isOrderedByMark() && mark.length == declared.unitBytes()) {
          return Encoding.named(name);
        }
        throw otherCharset(window, "its byte-order mark says", name, declared);
      }
    }
    return declared;
  }

  /** NUL is blank, so UTF-16 would otherwise pass for text with gaps in it. */
  private static void refuseUnmarkedUtf16(ByteWindow window, Encoding declared) {
    int length = Math.min(window.limit(), SAMPLE_BYTES) & ~1;
    int[] nuls = new int[2];
    for (int at = 0; at < length; at++) {
      nuls[at % 2] += window.bytes()[at] == 0 ? 1 : 0;
    }
    String name = nuls[1] > nuls[0] ? "UTF-16LE" : "UTF-16BE";
    boolean alternate = Math.abs(nuls[1] - nuls[0]) * 8 > length * 3;
    if (length >= FEWEST_TO_JUDGE && alternate && !name.equals(declared.toString())) {
      throw otherCharset(window, "every other byte is NUL, as in", name, declared);
    }
  }

  private static BadFileException otherCharset(
      ByteWindow window, String sign, String name, Encoding declared) {
    return window.badFile(
        0, sign + " " + name + ", but it is read as " + declared + ". Set charset=" + name + ".");
  }
}
