package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.syntax.SyntaxException;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;

/** Dates and timestamps in a {@link DateTimeFormatter} pattern. Times with a zone become UTC. */
final class PatternTimeCodec extends TimeCodec {
  private static final int LONGEST = 1000;

  private final String pattern;
  private final DateTimeFormatter format;

  PatternTimeCodec(Field field, FileOptions file) {
    super(field);
    pattern = String.valueOf(field.options().format());
    try {
      format = TimePattern.compile(pattern, field.options().locale(), file.centuryStart());
    } catch (SyntaxException e) {
      throw field.locate(e);
    }
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    if (to - from > LONGEST) {
      throw mismatch();
    }
    LocalDateTime time = parse(new String(bytes, from, to - from, StandardCharsets.UTF_8));
    fit(time.toLocalDate().toEpochDay(), time.toLocalTime().toSecondOfDay(), time.getNano(), value);
  }

  private LocalDateTime parse(String text) {
    try {
      TemporalAccessor parsed = format.parse(text);
      LocalTime clock = parsed.query(TemporalQueries.localTime());
      ZoneId zone = parsed.query(TemporalQueries.zone());
      LocalDateTime time = LocalDate.from(parsed).atTime(clock == null ? LocalTime.MIN : clock);
      return zone == null || isDate()
          ? time
          : time.atZone(zone).withZoneSameInstant(ZoneOffset.UTC).toLocalDateTime();
    } catch (DateTimeException e) {
      throw mismatch();
    }
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    LocalDateTime time = dateTimeOf(value);
    String text;
    try {
      text = format.format(time.atZone(ZoneOffset.UTC));
    } catch (DateTimeException e) {
      throw mismatch();
    }
    if (!parse(text.trim()).equals(time)) {
      throw new BadValue(
          "a value that reads back the same from the format " + pattern,
          "Give the format all of its parts. A two-digit year goes by century.start.");
    }
    out.appendUtf8(text);
  }

  private BadValue mismatch() {
    return new BadValue("a real date in the format " + pattern, "Check format and locale.");
  }
}
