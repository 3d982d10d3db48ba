package io.widthwise.values;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;

/**
 * Converts between a field's content and its value, or throws {@link io.widthwise.BadValue}. The
 * content is UTF-8 without padding, or a whole field's bytes for a codec that {@link #isRaw}.
 */
public interface Codec {
  void read(byte[] bytes, int from, int to, Value value);

  /** Reads the content that stands between blanks, or NULL if there is none. */
  default void readPadded(byte[] bytes, int from, int to, Value value) {
    int first = Words.skipBlanks(bytes, from, to);
    if (first == to) {
      value.setNull();
    } else {
      read(bytes, first, Words.trimBlanks(bytes, first, to), value);
    }
  }

  /**
   * Appends a value that is not NULL.
   *
   * @param width the field's, which a value with several spellings tries to fit
   */
  void write(Value value, int width, ByteBuilder out);

  /** Whether it takes the file's bytes as they are, with no charset and no padding. */
  default boolean isRaw() {
    return false;
  }

  /** Appends NULL, for a codec that {@link #isRaw}; false if blanks say it. */
  default boolean writeNull(int width, ByteBuilder out) {
    return false;
  }
}
