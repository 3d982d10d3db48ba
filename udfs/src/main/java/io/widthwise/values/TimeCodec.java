package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.layout.Field;
import io.widthwise.layout.Kind;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** Fits a day and a time, however they were spelled, into a date or a timestamp. */
abstract class TimeCodec implements Codec {
  static final int SECONDS_A_DAY = 86_400;

  private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

  private final boolean date;
  private final long finestNanos;

  TimeCodec(Field field) {
    date = field.kind() == Kind.DATE;
    finestNanos = NumberType.powerOfTen(9 - field.type().scale());
  }

  final boolean isDate() {
    return date;
  }

  final void fit(long epochDay, int secondOfDay, int nanos, Value value) {
    checkYear(epochDay);
    if (date) {
      if (secondOfDay != 0 || nanos != 0) {
        throw new BadValue("a date with no time of day", "Make the type timestamp.");
      }
      value.setNumber(epochDay);
    } else {
      if (nanos != 0 && nanos % finestNanos != 0) {
        throw new BadValue("whole milliseconds, the finest that Pig keeps", "Read it as a string.");
      }
      value.setTimestamp(epochDay * SECONDS_A_DAY + secondOfDay, nanos);
    }
  }

  final LocalDateTime dateTimeOf(Value value) {
    checkYear(date ? value.number() : Math.floorDiv(value.number(), (long) SECONDS_A_DAY));
    return date ? LocalDate.ofEpochDay(value.number()).atStartOfDay() : value.dateTime();
  }

  private static void checkYear(long epochDay) {
    if (epochDay < FIRST_DAY || epochDay > LAST_DAY) {
      throw new BadValue("a year from 1 to 9999", "If this text means NULL, say so with null=.");
    }
  }
}
