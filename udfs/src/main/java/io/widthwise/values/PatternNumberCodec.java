package io.widthwise.values;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.Field;
import io.widthwise.syntax.SyntaxException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.util.regex.Pattern;

/** Numbers in a {@link DecimalFormat} pattern or a locale's usual form, read strictly. */
final class PatternNumberCodec implements Codec {
  private static final String USUAL = "#,##0.######################################";
  private static final Pattern HUGE_EXPONENT = Pattern.compile("E-?\\d{9}");

  private final NumberType type;
  private final int impliedDecimals;
  private final String pattern;
  private final DecimalFormat format;
  private final char separator;
  private final char point;
  private final Pattern grouped;
  private final Value readBack = new Value();

  PatternNumberCodec(Field field) {
    type = new NumberType(field.type());
    impliedDecimals = field.options().scale();
    String given = field.options().format();
    pattern = given == null ? "the form of " + field.options().locale().toLanguageTag() : given;
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(field.options().locale());
    // Files have a hyphen and a space where some locales have a minus sign and a no-break space.
    symbols.setMinusSign('-');
    if (Character.isSpaceChar(symbols.getGroupingSeparator())) {
      symbols.setGroupingSeparator(' ');
    }
    try {
      format = new DecimalFormat(given == null ? USUAL : given, symbols);
    } catch (IllegalArgumentException e) {
      throw field.locate(
          SyntaxException.invalid("format", pattern, "Give a pattern such as \"#,##0.00\"."));
    }
    format.setParseBigDecimal(true);
    separator = symbols.getGroupingSeparator();
    point = symbols.getDecimalSeparator();
    grouped = groupedBy(Math.max(1, format.getGroupingSize()));
  }

  private Pattern groupedBy(int size) {
    String mark = Pattern.quote(String.valueOf(separator));
    return Pattern.compile(
        "\\d{1," + size + "}(?:" + mark + "\\d{" + size + "})++(?:\\Q" + point + "\\E\\d*+)?");
  }

  @Override
  public void read(byte[] bytes, int from, int to, Value value) {
    if (to - from > PlainNumberCodec.LONGEST) {
      throw mismatch();
    }
    String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
    if (separator == ' ') {
      text = text.replace('\u00A0', ' ').replace('\u202F', ' ');
    }
    if (text.startsWith("+") && format.getPositivePrefix().isEmpty() && !text.contains("-")) {
      text = text.substring(1);
    }
    ParsePosition position = new ParsePosition(0);
    Number number = HUGE_EXPONENT.matcher(text).find() ? null : format.parse(text, position);
    if (!(number instanceof BigDecimal) || position.getIndex() < text.length()) {
      throw mismatch();
    }
    String digits = withoutAffixes(text);
    if (digits.indexOf(separator) >= 0 && !grouped.matcher(digits).matches()) {
      throw mismatch();
    }
    int decimals = digits.indexOf(point) < 0 ? impliedDecimals : 0;
    type.fit(((BigDecimal) number).scaleByPowerOfTen(-decimals), value);
  }

  private String withoutAffixes(String text) {
    String prefix = format.getNegativePrefix();
    String suffix = format.getNegativeSuffix();
    if (!text.startsWith(prefix) || !text.endsWith(suffix)) {
      prefix = format.getPositivePrefix();
      suffix = format.getPositiveSuffix();
    }
    return text.substring(
        prefix.length(), Math.max(prefix.length(), text.length() - suffix.length()));
  }

  @Override
  public void write(Value value, int width, ByteBuilder out) {
    String text = format.format(type.exact(value));
    if (impliedDecimals != 0 && !withoutAffixes(text).contains(String.valueOf(point))) {
      text = format.format(type.implied(value, impliedDecimals));
    }
    byte[] utf8 = text.trim().getBytes(StandardCharsets.UTF_8);
    read(utf8, 0, utf8.length, readBack);
    if (type.exact(readBack).compareTo(type.exact(value)) != 0) {
      throw new BadValue("a number that " + pattern + " can hold", "Give it more digits.");
    }
    out.append(utf8);
  }

  private BadValue mismatch() {
    return new BadValue("a number in " + pattern, "Check format and locale.");
  }
}
