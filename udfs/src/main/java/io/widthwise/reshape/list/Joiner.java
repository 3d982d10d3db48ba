package io.widthwise.reshape.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Delimiter;
import io.widthwise.reshape.packed.Unpacker;
import io.widthwise.reshape.packed.ValueText;
import java.util.function.IntFunction;

/** Writes a list's values as one text. */
final class Joiner {
  private final ListOptions options;
  private final Delimiter delimiter;
  private final Slice nullText;
  private final ByteBuilder out = new ByteBuilder();

  Joiner(String delimiter, ListOptions options) {
    this.options = options;
    this.delimiter = options.escape ? Delimiter.escapable(delimiter) : new Delimiter(delimiter);
    String standIn = options.nullText();
    nullText = Slice.of((standIn == null ? "" : standIn).getBytes(UTF_8));
  }

  /** How many bytes a value adds to a list in which it has this rank. */
  int measure(Slice value, int rank) {
    out.release();
    append(value, rank);
    return out.length();
  }

  /**
   * Joins a list of {@code total} values. If some are not at hand, those that are overflow.
   *
   * @param expectedBytes about how long the text will be
   */
  Slice join(IntFunction<Slice> values, int atHand, long total, int expectedBytes) {
    out.release();
    out.reserve(Math.min(expectedBytes, options.maxBytes), ByteBuilder.MAX_LENGTH);
    int shown = 0;
    int shownBytes = 0;
    for (int rank = 0; rank < atHand && out.length() <= options.maxBytes; rank++) {
      append(values.apply(rank), rank);
      if (options.truncate && hasRoomForMark(total - rank - 1)) {
        shown = rank + 1;
        shownBytes = out.length();
      }
    }
    if (options.truncate && out.length() > options.maxBytes) {
      out.setLength(shownBytes);
      if (shown > 0) {
        delimiter.appendTo(out);
      }
      out.append(Slice.of(mark(total - shown).getBytes(UTF_8)));
    }
    if (out.length() > options.maxBytes) {
      throw options.tooLong();
    }
    Slice joined = out.view(new Slice());
    out.release();
    return joined;
  }

  private boolean hasRoomForMark(long leftOut) {
    return (long) out.length() + delimiter.length() + mark(leftOut).length() <= options.maxBytes;
  }

  private static String mark(long leftOut) {
    return "...(" + leftOut + ")";
  }

  private void append(Slice value, int rank) {
    if (rank > 0) {
      delimiter.appendTo(out);
    }
    Slice text = Unpacker.isNull(value) ? nullText : ValueText.of(value);
    if (options.escape) {
      delimiter.appendEscaped(text, out);
    } else {
      out.append(text);
    }
  }
}
