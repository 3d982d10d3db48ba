package io.widthwise.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.records.RecordFrame;
import io.widthwise.records.RecordSink;
import io.widthwise.values.Value;
import io.widthwise.values.ValueText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and writes files in memory. A row is its values with "|" between, and "~" for NULL. */
public final class Rows {
  private Rows() {}

  public static byte[] bytes(String text, String charset) {
    return text.getBytes(Charset.forName(charset));
  }

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  static List<String> read(String layout, String text) {
    return read(layout, text.getBytes(UTF_8));
  }

  public static List<String> read(String layout, byte[] file) {
    return read(Layout.parse(layout), file, 0, Long.MAX_VALUE, ReadListener.NONE);
  }

  static List<String> read(Layout layout, byte[] file, long from, long to, ReadListener listener) {
    List<String> rows = new ArrayList<>();
    try (RowReader reader = open(layout, file, listener)) {
      reader.keepToSplit(from, to);
      while (reader.next()) {
        rows.add(
            IntStream.range(0, layout.fields().size())
                .mapToObj(index -> show(reader.row().value(index), layout.fields().get(index)))
                .collect(Collectors.joining("|")));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  static RowReader open(Layout layout, byte[] file, ReadListener listener) throws IOException {
    return new RowReader(
        layout, "in.txt", new ByteArrayInputStream(file), layout.options().onError(), listener);
  }

  static void assertRefused(String layout, String text, String... words) {
    assertRefused(layout, text.getBytes(UTF_8), words);
  }

  static void assertRefused(String layout, byte[] file, String... words) {
    assertThatThrownBy(() -> read(layout, file))
        .isInstanceOf(WidthwiseException.class)
        .hasMessageContainingAll(words);
  }

  private static String show(Value value, Field field) {
    if (value.isNull() || !field.isArray()) {
      return value.isNull() ? "~" : ValueText.of(value, field.type());
    }
    return IntStream.range(0, value.length())
        .mapToObj(value::element)
        .map(element -> element.isNull() ? "~" : ValueText.of(element, field.type()))
        .collect(Collectors.joining(";", "[", "]"));
  }

  static byte[] write(String layoutText, String... rows) {
    Layout layout = Layout.parse(layoutText);
    RowEncoder encoder = new RowEncoder(layout);
    RecordFrame frame = new RecordFrame(layout.options());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (RecordSink sink = new RecordSink(file)) {
      for (String row : rows) {
        String[] texts = row.split("\\|", -1);
        for (int index = 0; index < texts.length; index++) {
          setField(texts[index], layout.fields().get(index), encoder.value(index));
        }
        ByteBuilder record = encoder.encode();
        sink.write(frame, record.array(), record.length());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static void setField(String text, Field field, Value value) {
    if (!field.isArray() || text.equals("~")) {
      set(text, field, value);
      return;
    }
    String inner = text.substring(1, text.length() - 1);
    String[] elements = inner.isEmpty() ? new String[0] : inner.split(";", -1);
    value.setElementCount(elements.length);
    for (int index = 0; index < elements.length; index++) {
      set(elements[index], field, value.element(index));
    }
  }

  private static void set(String text, Field field, Value value) {
    if (text.equals("~")) {
      value.setNull();
      return;
    }
    switch (field.kind()) {
      case BOOLEAN -> value.setNumber(Boolean.parseBoolean(text) ? 1 : 0);
      case FLOAT -> value.setReal(Float.parseFloat(text));
      case DOUBLE -> value.setReal(Double.parseDouble(text));
      case DECIMAL -> {
        BigDecimal decimal = new BigDecimal(text).setScale(field.type().scale());
        if (decimal.precision() > 18) {
          value.setLarge(decimal);
        } else {
          value.setNumber(decimal.unscaledValue().longValueExact());
        }
      }
      case STRING, VARCHAR, CHAR -> value.setString(text);
      case DATE -> value.setNumber(LocalDate.parse(text).toEpochDay());
      case TIMESTAMP -> {
        LocalDateTime time = LocalDateTime.parse(text.replace(' ', 'T'));
        value.setTimestamp(time.toEpochSecond(ZoneOffset.UTC), time.getNano());
      }
      case BINARY -> value.setBytes(hex(text), 0, text.length() / 2);
      default -> value.setNumber(Long.parseLong(text));
    }
  }
}
