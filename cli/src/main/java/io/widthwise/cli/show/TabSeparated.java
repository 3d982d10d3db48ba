package io.widthwise.cli.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.rows.RowDecoder;
import io.widthwise.values.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Rows for programs: {@code \N} is NULL, and a backslash, tab or line break is escaped. */
public final class TabSeparated implements RowPrinter {
  private static final byte[] NULL = {'\\', 'N'};
  private static final int BUFFER_BYTES = 1 << 16;

  private final Field[] fields;
  private final OutputStream out;
  private final ByteBuilder buffer = new ByteBuilder();
  private int wholeRows;

  public TabSeparated(List<Field> fields, OutputStream out) {
    this.fields = fields.toArray(Field[]::new);
    this.out = out;
  }

  @Override
  public void print(RowDecoder row) throws IOException {
    for (int index = 0; index < fields.length; index++) {
      Field field = fields[index];
      Value value = row.value(index);
      if (value.isNull()) {
        buffer.append(NULL);
      } else if (field.kind().isString() && !field.isArray()) {
        appendEscaped(value.bytes(), value.start(), value.start() + value.length());
      } else {
        byte[] text = Texts.of(value, field).getBytes(UTF_8);
        appendEscaped(text, 0, text.length);
      }
      buffer.append((byte) (index == fields.length - 1 ? '\n' : '\t'));
    }
    wholeRows = buffer.length();
    if (wholeRows >= BUFFER_BYTES) {
      flush();
    }
  }

  private void appendEscaped(byte[] text, int from, int to) {
    int plain = from;
    for (int at = from; at < to; at++) {
      int special = text[at] > '\r' && text[at] != '\\' ? -1 : "\\\t\n\r".indexOf(text[at]);
      if (special >= 0) {
        buffer.append(text, plain, at);
        buffer.append((byte) '\\');
        buffer.append((byte) "\\tnr".charAt(special));
        plain = at + 1;
      }
    }
    buffer.append(text, plain, to);
  }

  private void flush() throws IOException {
    int length = wholeRows;
    wholeRows = 0;
    out.write(buffer.array(), 0, length);
    buffer.clear();
  }

  @Override
  public void close() throws IOException {
    flush();
  }
}
