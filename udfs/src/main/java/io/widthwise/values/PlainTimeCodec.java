package io.widthwise.values;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import java.time.LocalDateTime;

/** Dates and timestamps with no format. They are written year first. */
final class PlainTimeCodec extends TimeCodec {
  private static final int DATE_WIDTH = "1980-12-17".length();
  private static final int TIMESTAMP_WIDTH = "1980-12-17 13:45:00".length();

  private final TimeScanner scanner;

  PlainTimeCodec(Field field, FileOptions file) {
    super(field);
    scanner = new TimeScanner(file.centuryStart());
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    scanner.scan(bytes, from, to);
    fit(scanner.epochDay(), scanner.secondOfDay(), scanner.nanos(), value);
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    LocalDateTime time = dateTimeOf(value);
    boolean separated = width >= (isDate() ? DATE_WIDTH : TIMESTAMP_WIDTH);
    out.appendDigits(time.getYear(), 4);
    appendPart(separated, '-', time.getMonthValue(), out);
    appendPart(separated, '-', time.getDayOfMonth(), out);
    if (isDate()) {
      return;
    }
    appendPart(separated, ' ', time.getHour(), out);
    appendPart(separated, ':', time.getMinute(), out);
    appendPart(separated, ':', time.getSecond(), out);
    if (time.getNano() != 0) {
      out.append('.');
      out.appendDigits(time.getNano(), 9);
      while (out.array()[out.length() - 1] == '0') {
        out.setLength(out.length() - 1);
      }
    }
  }

  private static void appendPart(boolean separated, char separator, int part, ByteBuilder out) {
    if (separated) {
      out.append(separator);
    }
    out.appendDigits(part, 2);
  }
}
