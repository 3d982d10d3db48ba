package io.widthwise.layout;

import io.widthwise.syntax.Options;
import io.widthwise.syntax.SyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The options that follow a field's position. */
public final class FieldOptions {
  static final String[] FORMS = {
    "format=",
    "locale=",
    "scale=",
    "null=...",
    "trim=",
    "align=",
    "pad=",
    "repeat=",
    "step=",
    "count=",
    "storage=",
    "unsigned"
  };

  private final Options given;
  private final Locale locale;
  private final int scale;
  private final List<String> nulls;
  private final Trim trim;
  private final Align align;
  private final char pad;
  private final int repeat;
  private final int step;
  private final Storage storage;

  FieldOptions(Options given, Position position) {
    this.given = given;
    locale = localeOf(given.text("locale"));
    scale = given.number("scale", 0, -38, 38);
    nulls = given.all("null").stream().map(String::trim).collect(Collectors.toList());
    trim = given.choice("trim", Trim.BOTH);
    align = given.choice("align", Align.LEFT);
    pad = padOf(given.text("pad"));
    repeat = given.number("repeat", 0, 1, Limits.VALUES);
    step = given.number("step", position.width(), position.width(), Limits.RECORD_BYTES);
    storage = given.choice("storage", Storage.TEXT);
  }

  private static Locale localeOf(@Nullable String tag) {
    if (tag == null) {
      return Locale.US;
    }
    Locale locale = Locale.forLanguageTag(tag.replace('_', '-'));
    if (!Arrays.asList(Locale.getISOLanguages()).contains(locale.getLanguage())) {
      throw SyntaxException.invalid("locale", tag, "Give a language tag, such as de-DE or zh-CN.");
    }
    return locale;
  }

  private static char padOf(@Nullable String text) {
    if (text != null && !text.matches("[ -~]")) {
      throw SyntaxException.invalid("pad", text, "Give one ASCII character.");
    }
    return text == null ? ' ' : text.charAt(0);
  }

  /** Whether the layout gives this option, as opposed to leaving its default. */
  public boolean has(String key) {
    return given.has(key);
  }

  public @Nullable String format() {
    return given.text("format");
  }

  public Locale locale() {
    return locale;
  }

  /** The decimals implied where no point is written. */
  public int scale() {
    return scale;
  }

  /** The texts that mean NULL, trimmed. */
  public List<String> nulls() {
    return nulls;
  }

  public Trim trim() {
    return trim;
  }

  Align align(Kind kind) {
    return kind.isNumber() && !has("align") ? Align.RIGHT : align;
  }

  public char pad() {
    return pad;
  }

  /** The elements of an array; zero for a field that is none. */
  public int repeat() {
    return repeat;
  }

  public int step() {
    return step;
  }

  /** The name of the field that says how many elements are in use. */
  public @Nullable String count() {
    return given.text("count");
  }

  public Storage storage() {
    return storage;
  }

  public boolean isUnsigned() {
    return given.has("unsigned");
  }
}
