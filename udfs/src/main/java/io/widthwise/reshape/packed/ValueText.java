package io.widthwise.reshape.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.Excerpt;
import io.widthwise.bytes.Slice;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** Spells packed values as text, the same way in every engine. */
public final class ValueText {
  private static final DateTimeFormatter TIMESTAMP =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .toFormatter(Locale.ROOT);
  private static final DateTimeFormatter INSTANT =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd'T'HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 3, 9, true)
          .appendOffsetId()
          .toFormatter(Locale.ROOT);

  private ValueText() {}

  /** The UTF-8 text of a value that is not NULL. It may share the bytes of the value. */
  public static Slice of(Slice value) {
    if (Unpacker.isBare(value)) {
      return new Slice().set(value.array(), value.from() + 1, value.to());
    }
    Object unpacked = new Unpacker().open(value).next();
    if (unpacked instanceof Slice) {
      return (Slice) unpacked;
    }
    byte[] text = unpacked instanceof byte[] ? (byte[]) unpacked : spell(unpacked).getBytes(UTF_8);
    return Slice.of(text);
  }

  /** A value that is not NULL, as a message shows it. */
  public static String excerpt(Slice value) {
    return Excerpt.of(of(value).toString());
  }

  private static String spell(Object value) {
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof LocalDateTime) {
      return TIMESTAMP.format((LocalDateTime) value);
    }
    if (value instanceof OffsetDateTime) {
      return INSTANT.format((OffsetDateTime) value);
    }
    return value.toString();
  }
}
