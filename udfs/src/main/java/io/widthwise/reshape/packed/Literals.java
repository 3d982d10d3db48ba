package io.widthwise.reshape.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.syntax.SyntaxException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

/** Reads a value that a user typed inside a constant, such as a pivot's key. */
public final class Literals {
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .optionalStart()
          .appendLiteral('T')
          .append(DateTimeFormatter.ISO_TIME)
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private Literals() {}

  /**
   * Packs {@code text} as a column of this type would hold it.
   *
   * @param subject what a message calls the text
   */
  public static void pack(String subject, String text, Type type, Packer out) {
    try {
      pack(text, type, out);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw SyntaxException.invalid(subject, text, "Expected a value of type " + type + ".");
    }
  }

  private static void pack(String text, Type type, Packer out) {
    Kind kind = type.kind();
    if (kind.isBytes()) {
      byte[] bytes = text.getBytes(UTF_8);
      out.putBytes(kind, bytes, 0, bytes.length);
    } else if (kind.isExactNumber()) {
      packExact(new BigDecimal(text), type, out);
    } else if (kind.isFloatingPoint()) {
      out.putDouble(kind, kind == Kind.FLOAT ? Float.parseFloat(text) : Double.parseDouble(text));
    } else if (kind == Kind.BOOLEAN && text.matches("(?i)true|false")) {
      out.putLong(kind, Boolean.parseBoolean(text) ? 1 : 0);
    } else if (kind == Kind.DATE) {
      out.putLong(kind, LocalDate.parse(text).toEpochDay());
    } else if (kind == Kind.TIMESTAMP) {
      out.putTimestamp(time(text).toLocalDateTime());
    } else if (kind == Kind.INSTANT) {
      OffsetDateTime time = time(text);
      out.putInstant(time.toEpochSecond(), time.getNano(), time.getOffset().getTotalSeconds());
    } else {
      throw new IllegalArgumentException();
    }
  }

  private static void packExact(BigDecimal number, Type type, Packer out) {
    BigDecimal plain = number.stripTrailingZeros();
    boolean tooLong = plain.signum() != 0 && plain.precision() - plain.scale() > type.wholeDigits();
    if (type.isBounded() && (tooLong || plain.scale() > type.scale())) {
      throw new ArithmeticException();
    }
    switch (type.kind()) {
      case TINYINT:
        out.putLong(type.kind(), number.byteValueExact());
        break;
      case SMALLINT:
        out.putLong(type.kind(), number.shortValueExact());
        break;
      case INT:
        out.putLong(type.kind(), number.intValueExact());
        break;
      case BIGINT:
        out.putLong(type.kind(), number.longValueExact());
        break;
      case BIGINTEGER:
        out.putBigInteger(number.toBigIntegerExact());
        break;
      case SHORT_DECIMAL:
        out.putShortDecimal(number.movePointRight(type.scale()).longValueExact(), type.scale());
        break;
      default:
        out.putDecimal(number);
    }
  }

  /** A date, then perhaps a time, then perhaps an offset. The defaults are midnight and UTC. */
  private static OffsetDateTime time(String text) {
    TemporalAccessor time =
        TIME.parseBest(
            text.replace(' ', 'T'), OffsetDateTime::from, LocalDateTime::from, LocalDate::from);
    if (time instanceof LocalDate) {
      return ((LocalDate) time).atStartOfDay().atOffset(ZoneOffset.UTC);
    }
    return time instanceof LocalDateTime
        ? ((LocalDateTime) time).atOffset(ZoneOffset.UTC)
        : (OffsetDateTime) time;
  }
}
