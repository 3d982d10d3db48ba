package io.widthwise.layout;

import io.widthwise.syntax.Spelling;
import io.widthwise.syntax.SyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A type with its sizes. It is written as Hive writes it. */
public final class FieldType {
  public static final FieldType STRING = new FieldType(Kind.STRING, 0, 0);
  public static final FieldType BIGINT = new FieldType(Kind.BIGINT, 0, 0);

  /** A timestamp for an engine that keeps only milliseconds. */
  public static final FieldType TIMESTAMP_MILLIS = new FieldType(Kind.TIMESTAMP, 0, 3);

  private static final List<String> KEYWORDS =
      Arrays.stream(Kind.values()).map(Kind::keyword).collect(Collectors.toList());
  private static final Pattern SIZES = Pattern.compile("(?:\\((\\d{1,6})(?:,(\\d{1,6}))?\\))?");

  private final Kind kind;
  private final int size;
  private final int scale;

  private FieldType(Kind kind, int size, int scale) {
    this.kind = kind;
    this.size = size;
    this.scale = scale;
  }

  public static boolean isTypeWord(String word) {
    return KEYWORDS.contains(keywordOf(word));
  }

  public static FieldType parse(String text) {
    String keyword = keywordOf(text);
    if (!KEYWORDS.contains(keyword)) {
      throw Spelling.unknown("type", keyword, KEYWORDS);
    }
    Kind kind = Kind.valueOf(keyword.toUpperCase(Locale.ROOT));
    Matcher sizes = SIZES.matcher(text.contains("(") ? text.substring(text.indexOf('(')) : "");
    if (!sizes.matches()) {
      throw SyntaxException.invalid("type", text, "Write sizes as in decimal(9,2) or char(3).");
    }
    int size = sizes.group(1) == null ? -1 : Integer.parseInt(sizes.group(1));
    int scale = sizes.group(2) == null ? -1 : Integer.parseInt(sizes.group(2));
    if (kind == Kind.DECIMAL) {
      if (size < 1 || size > 38 || scale > size) {
        throw SyntaxException.invalid(
            "type", text, "Write decimal(p,s) with 1 to 38 digits p, s of them after the point.");
      }
      return new FieldType(kind, size, Math.max(scale, 0));
    }
    if (kind == Kind.VARCHAR || kind == Kind.CHAR) {
      int longest = kind == Kind.CHAR ? 255 : 65_535;
      if (size < 1 || size > longest || scale >= 0) {
        throw SyntaxException.invalid(
            "type", text, "Write " + keyword + "(n) with n from 1 to " + longest + ".");
      }
      return new FieldType(kind, size, 0);
    }
    if (size >= 0) {
      throw SyntaxException.invalid("type", text, "Only decimal, varchar and char take a size.");
    }
    return new FieldType(kind, 0, kind == Kind.TIMESTAMP ? 9 : 0);
  }

  private static String keywordOf(String text) {
    int sizes = text.indexOf('(');
    return (sizes < 0 ? text : text.substring(0, sizes)).toLowerCase(Locale.ROOT);
  }

  public Kind kind() {
    return kind;
  }

  /** A decimal's digits, or the characters of a varchar or char; otherwise zero. */
  public int size() {
    return size;
  }

  /** The digits after the point of a decimal, or of a timestamp's seconds. */
  public int scale() {
    return scale;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof FieldType)) {
      return false;
    }
    FieldType that = (FieldType) other;
    return kind == that.kind && size == that.size && scale == that.scale;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, size, scale);
  }

  @Override
  public String toString() {
    if (kind == Kind.DECIMAL) {
      return "decimal(" + size + "," + scale + ")";
    }
    return size == 0 ? kind.keyword() : kind.keyword() + "(" + size + ")";
  }
}
