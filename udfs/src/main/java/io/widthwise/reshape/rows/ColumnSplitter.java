package io.widthwise.reshape.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.Excerpt;
import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.layout.Limits;
import io.widthwise.syntax.Options;
import io.widthwise.syntax.SyntaxException;
import java.util.function.ObjIntConsumer;

/** Cuts a line into a set number of columns. Further ones are ignored; too few are an error. */
public final class ColumnSplitter {
  private final Splitter splitter;
  private final String delimiter;
  private final int count;

  public ColumnSplitter(String delimiter, String count, String options) {
    Options.parse(options, "trim", "escape");
    this.splitter = new Splitter(delimiter, options);
    this.delimiter = delimiter;
    this.count = count.matches("\\d{1,5}") ? Integer.parseInt(count) : 0;
    if (this.count < 1 || this.count > Limits.FIELDS) {
      throw SyntaxException.invalid("count", count, "Give a whole number from 1 to 10,000.");
    }
  }

  public int count() {
    return count;
  }

  /** Hands over each column, valid only during that call, with its index. */
  public void split(byte[] utf8, int length, ObjIntConsumer<Slice> columns) {
    splitter.open(utf8, length);
    for (int index = 0; index < count; index++) {
      Slice column = splitter.next();
      if (column == null) {
        throw tooFew(index, new String(utf8, 0, length, UTF_8));
      }
      columns.accept(column, index);
    }
  }

  private WidthwiseException tooFew(int found, String line) {
    String between = delimiter.equals("\t") ? "tabs" : Excerpt.of(delimiter);
    return new WidthwiseException(
        "Expected "
            + count
            + " columns separated by "
            + between
            + ", but found "
            + found
            + " in the line "
            + Excerpt.of(line)
            + ".");
  }
}
