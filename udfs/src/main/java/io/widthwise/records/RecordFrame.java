package io.widthwise.records;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Framing;
import io.widthwise.layout.Limits;

/** Puts around a record what lets a finder find it again. */
public final class RecordFrame {
  private final FileOptions options;
  private final Encoding encoding;
  private final LineScanner scanner;
  private final RawRecord line = new RawRecord();
  private final Rdw rdw;
  private final byte[] prefix;
  private final byte[] suffix;
  private final byte[] blank;

  public RecordFrame(FileOptions options) {
    this.options = options;
    encoding = options.encoding();
    scanner = new LineScanner(encoding);
    rdw = new Rdw(options);
    prefix = new byte[options.framing() == Framing.RDW ? Rdw.BYTES : 0];
    suffix = encoding.encode(options.hasLines() ? options.lineEnd() : "");
    blank = encoding.blank();
  }

  /** Pads a record to its length, and refuses one that would not be found as it is. */
  public void complete(ByteBuilder record) {
    if (options.framing() == Framing.FIXED) {
      requireAtMost(options.recordLength(), record, "Raise record.length, which counts bytes.");
      record.repeat(blank, (options.recordLength() - record.length()) / blank.length);
    } else if (options.framing() == Framing.RDW) {
      requireAtMost(rdw.longestRecord(), record, "A length prefix can say no more.");
      if (record.length() == 0) {
        record.append(blank);
      }
    } else {
      requireAtMost(Limits.RECORD_BYTES, record, "");
      checkLine(record);
    }
  }

  private void checkLine(ByteBuilder record) {
    scanner.scan(record.array(), 0, record.length(), 0, line);
    if (line.isBlank(encoding)) {
      throw new BadValue(
          "some text, as a blank line is not read back",
          "Give a field a null text, such as null=NULL, or filter the row out.");
    }
    if (line.start() > 0) {
      throw new BadValue("a line that starts with neither a form feed nor a byte-order mark", "");
    }
  }

  private static void requireAtMost(int bytes, ByteBuilder record, String mend) {
    if (record.length() > bytes) {
      throw new BadValue("a record of at most " + bytes + " bytes", mend);
    }
  }

  /** Appends what comes before a file's first record. */
  void appendFileStart(ByteBuilder out) {
    if (encoding.isOrderedByMark() && options.hasLines()) {
      out.append(encoding.encode("\uFEFF"));
    }
  }

  void append(byte[] record, int length, ByteBuilder out) {
    if (prefix.length > 0) {
      rdw.write(length, prefix);
      out.append(prefix);
    }
    out.append(record, 0, length);
    out.append(suffix);
  }
}
