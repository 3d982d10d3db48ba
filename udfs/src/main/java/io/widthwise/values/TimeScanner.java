package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.Words;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.Arrays;
import java.util.Locale;

/** Reads the spellings of a day and a time that need no format, as nobody can misread them. */
final class TimeScanner {
  private static final String[] MONTHS =
      Arrays.stream(Month.values())
          .map(month -> month.name().toLowerCase(Locale.ROOT))
          .toArray(String[]::new);
  private static final byte[] YEAR_SIGN = utf8("年");
  private static final byte[] MONTH_SIGN = utf8("月");
  private static final byte[] DAY_SIGN = utf8("日");
  private static final byte[] MORNING = utf8("上午");
  private static final byte[] AFTERNOON = utf8("下午");

  private final int centuryStart;
  private byte[] bytes = new byte[0];
  private int at;
  private int end;
  private int digitCount;
  private long epochDay;
  private int secondOfDay;
  private int nanos;

  TimeScanner(int centuryStart) {
    this.centuryStart = centuryStart;
  }

  void scan(byte[] text, int from, int to) {
    if (bytes != text) {
      bytes = text;
    }
    at = from;
    end = to;
    secondOfDay = 0;
    nanos = 0;
    int first = digits(8);
    if (digitCount == 8) {
      setDay(first / 10_000, first / 100 % 100, first % 100);
    } else if (digitCount == 4) {
      scanAfterYear(first);
    } else {
      require(digitCount == 1 || digitCount == 2);
      scanAfterDay(first);
    }
    if (at < end) {
      scanTime();
    }
  }

  long epochDay() {
    return epochDay;
  }

  int secondOfDay() {
    return secondOfDay;
  }

  int nanos() {
    return nanos;
  }

  private void scanAfterYear(int year) {
    int separator = peek();
    if (separator == '-' || separator == '/' || separator == '.') {
      at++;
      int month = Letters.isLetter(peek()) ? monthName() : someDigits();
      require(take(separator));
      setDay(year, month, someDigits());
    } else {
      require(take(YEAR_SIGN));
      int month = someDigits();
      require(take(MONTH_SIGN));
      setDay(year, month, someDigits());
      require(take(DAY_SIGN));
    }
  }

  private void scanAfterDay(int day) {
    skipSeparator();
    int month;
    if (Letters.isLetter(peek())) {
      month = monthName();
    } else {
      month = someDigits();
      if (!take(MONTH_SIGN)) {
        throw new BadValue(
            "a date whose day and month cannot be mistaken for each other",
            "Say which is which with a format, as in format=dd/MM/yyyy or format=MM/dd/yyyy.");
      }
      // Oracle pads a one-digit month after its sign.
      skipSpaces();
    }
    skipSeparator();
    int year = digits(4);
    require(digitCount == 2 || digitCount == 4);
    setDay(
        digitCount == 4 ? year : centuryStart + Math.floorMod(year - centuryStart, 100),
        month,
        day);
  }

  private int monthName() {
    int from = at;
    while (Letters.isLetter(peek())) {
      at++;
    }
    for (int month = 0; month < MONTHS.length && at - from >= 3; month++) {
      if (Letters.startOf(bytes, from, at, MONTHS[month])) {
        return month + 1;
      }
    }
    throw new BadValue("a month in English or Chinese", "For others set format and locale.");
  }

  private void setDay(int year, int month, int day) {
    if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
      throw new BadValue(
          "a day that the calendar has",
          "If the year is not first, set a format; if this text means NULL, say so with null=.");
    }
    epochDay = LocalDate.of(year, month, day).toEpochDay();
  }

  private void scanTime() {
    if (!take('T') && !take('-') && !take(':')) {
      skipSpaces();
    }
    int hour = someDigits();
    int separator = peek() == ':' || peek() == '.' ? bytes[at++] : 0;
    int minute = twoDigits();
    int second = (separator == 0 ? isDigit(peek()) : take(separator)) ? twoDigits() : -1;
    if (second >= 0 && (take('.') || take(','))) {
      int fraction = digits(9);
      require(digitCount > 0);
      nanos = (int) (fraction * NumberType.powerOfTen(9 - digitCount));
    }
    skipSpaces();
    if (at < end) {
      require(hour >= 1 && hour <= 12);
      hour = hour % 12 + halfDay();
    }
    if (hour > 23 || minute > 59 || second > 59) {
      throw new BadValue("a time that the clock has", "");
    }
    secondOfDay = hour * 3600 + minute * 60 + Math.max(second, 0);
  }

  private int halfDay() {
    if (Letters.equal(bytes, at, end, "pm") || Words.equal(bytes, at, end, AFTERNOON)) {
      return 12;
    }
    require(Letters.equal(bytes, at, end, "am") || Words.equal(bytes, at, end, MORNING));
    return 0;
  }

  private int someDigits() {
    int number = digits(2);
    require(digitCount > 0);
    return number;
  }

  private int twoDigits() {
    int number = digits(2);
    require(digitCount == 2);
    return number;
  }

  private int digits(int most) {
    int number = 0;
    int from = at;
    int stop = Math.min(end, from + most);
    int next = from;
    while (next < stop && isDigit(bytes[next])) {
      number = number * 10 + bytes[next++] - '0';
    }
    at = next;
    digitCount = next - from;
    return number;
  }

  private void skipSeparator() {
    int next = peek();
    if (next == '-' || next == '/' || next == ' ' || next == '.') {
      at++;
    }
  }

  private void skipSpaces() {
    while (peek() == ' ') {
      at++;
    }
  }

  private boolean take(int character) {
    boolean there = peek() == character;
    at += there ? 1 : 0;
    return there;
  }

  private boolean take(byte[] sign) {
    boolean there = Words.startWith(bytes, at, end, sign);
    at += there ? sign.length : 0;
    return there;
  }

  private int peek() {
    return at < end ? bytes[at] : -1;
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new BadValue(
          "a date such as 1980-12-17 or 17-DEC-80, and any time as 13:45:00",
          "For another spelling set a format, as in format=\"MMM d, yyyy\".");
    }
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
