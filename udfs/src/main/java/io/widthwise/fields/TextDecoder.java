package io.widthwise.fields;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Turns a file's text into UTF-8, which is all that the later steps know. */
public final class TextDecoder {
  private static final byte NOT_UTF8 = (byte) 0xFF;

  private final Encoding encoding;
  private final CharsetDecoder decoder;
  private final CharsetEncoder toUtf8 = StandardCharsets.UTF_8.newEncoder();
  private final CharBuffer characters = CharBuffer.allocate(512);
  private ByteBuffer input = ByteBuffer.allocate(0);
  private ByteBuffer output = input;

  /** For a charset of one byte a character: each byte's ASCII, or a negative number. */
  private final byte[] ascii = new byte[256];

  public TextDecoder(Encoding encoding) {
    this.encoding = encoding;
    decoder = encoding.charset().newDecoder();
    for (int code = 0; code < ascii.length; code++) {
      char character = encoding.characterOf(code);
      ascii[code] = character < 0x80 ? (byte) character : NOT_UTF8;
    }
  }

  /**
   * Appends the text. Each byte that is not in the charset becomes one that is not UTF-8.
   *
   * @return whether all were in the charset
   */
  public boolean decode(byte[] bytes, int from, int to, ByteBuilder out) {
    return decode(bytes, from, to, out, false);
  }

  /** The same, with {@code \xNN} for each byte that is not in the charset. */
  public boolean decodeVisibly(byte[] bytes, int from, int to, ByteBuilder out) {
    return decode(bytes, from, to, out, true);
  }

  public String show(byte[] bytes, int from, int to) {
    ByteBuilder text = new ByteBuilder();
    decodeVisibly(bytes, from, to, text);
    return new String(text.array(), 0, text.length(), StandardCharsets.UTF_8);
  }

  private boolean decode(byte[] bytes, int from, int to, ByteBuilder out, boolean visibly) {
    int at = appendAscii(bytes, from, to, out);
    if (at == to) {
      return true;
    }
    boolean clean = true;
    input = view(input, bytes, at, to);
    decoder.reset();
    CoderResult result;
    do {
      characters.clear();
      result = decoder.decode(input, characters, true);
      appendCharacters(out);
      for (int i = 0; result.isError() && i < result.length(); i++) {
        clean = false;
        byte bad = input.get();
        if (visibly) {
          out.appendUtf8(String.format(Locale.ROOT, "\\x%02X", bad));
        } else {
          out.append(NOT_UTF8);
        }
      }
    } while (!result.isUnderflow());
    return clean;
  }

  /** Takes the leading ASCII, which is most of most fields, without a decoder's set-up. */
  private int appendAscii(byte[] bytes, int from, int to, ByteBuilder out) {
    if (encoding.isAsciiCompatible()) {
      int end = Words.skipAscii(bytes, from, to);
      out.append(bytes, from, end);
      return end;
    }
    if (!encoding.isSingleByte()) {
      return from;
    }
    byte[] target = out.reserve(to - from);
    int shift = out.length() - from;
    int at = from;
    for (; at < to && ascii[bytes[at] & 0xFF] >= 0; at++) {
      target[at + shift] = ascii[bytes[at] & 0xFF];
    }
    out.setLength(at + shift);
    return at;
  }

  private void appendCharacters(ByteBuilder out) {
    characters.flip();
    int room = 3 * characters.remaining();
    output = view(output, out.reserve(room), out.length(), out.length() + room);
    if (toUtf8.reset().encode(characters, output, true).isError()) {
      output.put(NOT_UTF8);
    }
    out.setLength(output.position());
  }

  @SuppressWarnings("ByteBufferBackingArray") // Each buffer here wraps a whole array.
  private static ByteBuffer view(ByteBuffer last, byte[] bytes, int from, int to) {
    ByteBuffer view = last.array() == bytes ? last : ByteBuffer.wrap(bytes);
    view.limit(to).position(from);
    return view;
  }

  boolean endsInsideCharacter(byte[] bytes, int from, int to) {
    input = view(input, bytes, from, to);
    decoder.reset();
    CoderResult result;
    do {
      characters.clear();
      result = decoder.decode(input, characters, false);
      if (result.isError()) {
        input.position(input.position() + result.length());
      }
    } while (!result.isUnderflow());
    return input.hasRemaining();
  }
}
