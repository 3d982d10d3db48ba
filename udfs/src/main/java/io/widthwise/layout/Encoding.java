package io.widthwise.layout;

import io.widthwise.syntax.SyntaxException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A charset, with the facts about it that finding records and cutting fields rest on. */
public final class Encoding {
  public static final Encoding UTF_8 = new Encoding(StandardCharsets.UTF_8, false);

  private static final int EBCDIC_SPACE = 0x40;

  private final Charset charset;
  private final boolean orderedByMark;
  private final int unitBytes;
  private final boolean littleEndian;
  private final boolean singleByte;
  private final char[] loneBytes = new char[256];
  private final boolean asciiCompatible;

  private Encoding(Charset charset, boolean orderedByMark) {
    this.charset = charset;
    this.orderedByMark = orderedByMark;
    String name = charset.name();
    unitBytes = name.startsWith("UTF-16") ? 2 : name.startsWith("UTF-32") ? 4 : 1;
    littleEndian = unitBytes > 1 && name.endsWith("LE");
    singleByte = charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
    boolean ascii = true;
    for (int code = 0; code < loneBytes.length; code++) {
      String text = new String(new byte[] {(byte) code}, charset);
      loneBytes[code] = text.length() == 1 ? text.charAt(0) : '\uFFFD';
      ascii &= code >= 0x80 || loneBytes[code] == code;
    }
    asciiCompatible = ascii;
  }

  public static Encoding named(String name) {
    String known;
    try {
      known = Charset.forName(name).name().toUpperCase(Locale.ROOT);
    } catch (IllegalArgumentException e) {
      throw SyntaxException.invalid(
          "charset", name, "Name a Java charset, such as UTF-8, GBK, windows-1252 or IBM037.");
    }
    // Java's marked charsets would look for a mark, and write one, in every field.
    boolean marked = known.matches("UTF-(16|32)|X-UTF-.*-BOM");
    String exact = known.replaceAll("^X-(UTF-.*)-BOM$", "$1").replaceAll("^UTF-\\d\\d$", "$0BE");
    Encoding encoding = new Encoding(Charset.forName(exact), marked);
    if (encoding.unitOf(' ') < 0) {
      throw SyntaxException.invalid("charset", name, "It has no space to pad a field with.");
    }
    return encoding;
  }

  public Charset charset() {
    return charset;
  }

  /** Whether a file's byte-order mark decides the order of its bytes, as for plain UTF-16. */
  public boolean isOrderedByMark() {
    return orderedByMark;
  }

  /** The size of a code unit: two for UTF-16, four for UTF-32, otherwise one. */
  public int unitBytes() {
    return unitBytes;
  }

  public boolean isUtf8() {
    return charset.equals(StandardCharsets.UTF_8);
  }

  public boolean isUnicode() {
    return unitBytes > 1 || isUtf8() || charset.name().equals("CESU-8");
  }

  public boolean isSingleByte() {
    return singleByte;
  }

  /** Whether ASCII text has the same bytes here. */
  public boolean isAsciiCompatible() {
    return asciiCompatible;
  }

  public boolean isEbcdic() {
    return loneBytes[EBCDIC_SPACE] == ' ';
  }

  /** What a byte means on its own; U+FFFD if it means nothing. */
  public char characterOf(int unsignedByte) {
    return loneBytes[unsignedByte];
  }

  /** The character that the code unit at {@code index} stands for, if it stands alone. */
  public int characterAt(byte[] bytes, int index) {
    if (unitBytes == 1) {
      return loneBytes[bytes[index] & 0xFF];
    }
    int unit = 0;
    for (int i = 0; i < unitBytes; i++) {
      unit = (unit << 8) | (bytes[index + (littleEndian ? unitBytes - 1 - i : i)] & 0xFF);
    }
    return unit;
  }

  /** Whether the character ends a line. EBCDIC has a newline of its own, U+0085. */
  public boolean isLineBreak(int character) {
    return character == '\n' || character == '\r' || (character == 0x85 && isEbcdic());
  }

  /** The bytes of a space. */
  public byte[] blank() {
    return unitBytes == 1 ? new byte[] {(byte) unitOf(' ')} : encode(" ");
  }

  public byte[] encode(String text) {
    return text.getBytes(charset);
  }

  private int unitOf(char character) {
    return unitBytes > 1 ? character : new String(loneBytes).indexOf(character);
  }

  @Override
  public String toString() {
    return charset.name();
  }
}
