package io.widthwise.reshape.packed;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link Packer} wrote, as the Java classes that {@link Kind} names. */
public final class Unpacker {
  private byte[] bytes = {};
  private int at;
  private int to;

  /** All ones while the bytes being read are inverted. */
  private int inversion;

  public static boolean isNull(Slice value) {
    return value.array()[value.from()] == Kind.NULL;
  }

  /** The kind of a value that is not NULL. */
  public static Kind kind(Slice value) {
    return Kind.ofTag(value.array()[value.from()]);
  }

  /** Whether a value is a string or a binary whose bytes simply follow its tag. */
  public static boolean isBare(Slice value) {
    int tag = value.array()[value.from()];
    return tag == Kind.STRING.tag() || tag == Kind.BINARY.tag();
  }

  /** Points {@code view} at the part of a value that equal values share. */
  public static Slice withoutSpelling(Slice value, Slice view) {
    int spelling = isNull(value) ? 0 : kind(value).spellingBytes;
    return view.set(value.array(), value.from(), value.to() - spelling);
  }

  /** Reads one whole value, reversed or not. A string may share the bytes of {@code value}. */
  public @Nullable Object read(Slice value) {
    return isNull(value) ? null : open(value).next();
  }

  /** Starts on a run of values, none of which is NULL. */
  public Unpacker open(Slice values) {
    bytes = values.array();
    at = values.from();
    to = values.to();
    inversion = at < to && bytes[at] < 0 ? 0xFF : 0;
    return this;
  }

  public boolean hasNext() {
    return at < to;
  }

  /** Reads a value that {@link Packer#putLong} wrote. */
  public long nextLong() {
    at++;
    return sortable();
  }

  public Object next() {
    int tag = nextByte();
    Kind kind = Kind.ofTag((byte) tag);
    switch (kind) {
      case BOOLEAN:
        return sortable() != 0;
      case TINYINT:
        return (byte) sortable();
      case SMALLINT:
        return (short) sortable();
      case INT:
        return (int) sortable();
      case BIGINT:
        return sortable();
      case BIGINTEGER:
        return digits().toBigInteger();
      case SHORT_DECIMAL:
        return BigDecimal.valueOf(sortable(), nextByte());
      case DECIMAL:
        BigDecimal plain = digits();
        return plain.setScale(plain.scale() + (int) bigEndian(0, kind.spellingBytes));
      case FLOAT:
        return (float) floatingPoint();
      case DOUBLE:
        return floatingPoint();
      case STRING:
        return string(tag);
      case BINARY:
        return string(tag).toBytes();
      case DATE:
        return LocalDate.ofEpochDay(sortable());
      case TIMESTAMP:
        return LocalDateTime.ofEpochSecond(sortable(), (int) sortable(), ZoneOffset.UTC);
      case INSTANT:
        return Instant.ofEpochSecond(sortable(), sortable())
            .atOffset(ZoneOffset.ofTotalSeconds((int) bigEndian(0, kind.spellingBytes)));
      case MONTHS:
        return Period.ofMonths((int) sortable());
      case DURATION:
        return Duration.ofSeconds(sortable(), sortable());
      case NESTED:
        return nested();
    }
    throw new AssertionError(kind);
  }

  private int nextByte() {
    return (bytes[at++] & 0xFF) ^ inversion;
  }

  private long bigEndian(long high, int count) {
    long number = high;
    for (int i = 0; i < count; i++) {
      number = number << 8 | nextByte();
    }
    return number;
  }

  private long sortable() {
    int lead = nextByte();
    return lead < 0x80 ? bigEndian(-1, 0x7F - lead) : bigEndian(0, lead - 0x80);
  }

  private double floatingPoint() {
    long bits = bigEndian(0, Long.BYTES);
    double number = Double.longBitsToDouble(bits < 0 ? bits ^ Long.MIN_VALUE : ~bits);
    return nextByte() == 0 ? number : -0.0;
  }

  private BigDecimal digits() {
    boolean negative = nextByte() == 0;
    int outside = inversion;
    inversion ^= negative ? 0xFF : 0;
    long exponent = sortable();
    String digits = string(Kind.TERMINATED).toString();
    inversion = outside;
    BigDecimal size = new BigDecimal(new BigInteger(digits), (int) (digits.length() - exponent));
    return negative ? size.negate() : size;
  }

  private Slice string(int tag) {
    if ((tag & Kind.TERMINATED) == 0) {
      Slice rest = new Slice().set(bytes, at, to);
      at = to;
      return rest;
    }
    ByteBuilder text = new ByteBuilder();
    for (int next = nextByte(); next != 0; next = nextByte()) {
      text.append(next == 1 ? nextByte() - 1 : next);
    }
    return text.view(new Slice());
  }

  private List<@Nullable Object> nested() {
    List<@Nullable Object> values = new ArrayList<>();
    for (int tag = nextByte(); tag != Kind.END; tag = nextByte()) {
      if ((byte) tag == Kind.NULL) {
        values.add(null);
      } else {
        at--;
        values.add(next());
      }
    }
    return values;
  }
}
