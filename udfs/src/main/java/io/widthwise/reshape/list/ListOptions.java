package io.widthwise.reshape.list;

import io.widthwise.WidthwiseException;
import io.widthwise.syntax.Options;
import io.widthwise.syntax.SyntaxException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code options} argument of the list functions. */
public final class ListOptions {
  static final int NO_LIMIT = Integer.MAX_VALUE;
  private static final int DEFAULT_MAX_BYTES = 128 << 20;
  private static final int LARGEST_MAX_BYTES = 1 << 30;

  private enum Overflow {
    ERROR,
    TRUNCATE
  }

  final boolean distinct;
  final int limit;
  final boolean escape;
  final boolean truncate;
  final int maxBytes;

  /** The most that a group may hold while it is gathered, sort keys and all. */
  final int maxHeldBytes;

  private final @Nullable String nullText;
  private final boolean desc;
  private final boolean @Nullable [] order;

  private ListOptions(Options options) {
    distinct = options.has("distinct");
    limit = options.number("limit", NO_LIMIT, 1, NO_LIMIT);
    escape = options.has("escape");
    truncate = options.choice("overflow", Overflow.ERROR) == Overflow.TRUNCATE;
    maxBytes = options.number("max.bytes", DEFAULT_MAX_BYTES, 1, LARGEST_MAX_BYTES);
    // A size that the user chose is a promise about the result, so keys get room beside it.
    long roomy = truncate || options.has("max.bytes") ? 4L * maxBytes : 0;
    maxHeldBytes = (int) Math.max(DEFAULT_MAX_BYTES, Math.min(roomy, LARGEST_MAX_BYTES * 3L / 2));
    nullText = options.text("null");
    desc = options.has("desc");
    String directions = options.text("order");
    order = directions == null ? null : parseOrder(directions);
    if (desc && order != null) {
      throw new SyntaxException("Give either desc or order, not both.");
    }
  }

  /** The options of a list that becomes one string. */
  public static ListOptions forText(String text) {
    return new ListOptions(
        Options.parse(
            text,
            "desc",
            "order=",
            "distinct",
            "limit=",
            "null=",
            "escape",
            "max.bytes=",
            "overflow="));
  }

  /** The options of a list that becomes an array, which has no delimiter and no room for a mark. */
  public static ListOptions forArray(String text) {
    return new ListOptions(
        Options.parse(text, "desc", "order=", "distinct", "limit=", "null=", "max.bytes="));
  }

  private static boolean[] parseOrder(String text) {
    String[] words = text.toLowerCase(Locale.ROOT).split(",", -1);
    boolean[] descending = new boolean[words.length];
    for (int i = 0; i < words.length; i++) {
      descending[i] = words[i].trim().equals("desc");
      if (!descending[i] && !words[i].trim().equals("asc")) {
        throw SyntaxException.invalid(
            "order", text, "Expected asc or desc for each key, as in order=\"desc,asc\".");
      }
    }
    return descending;
  }

  /** What stands for a NULL value, or null if those are left out. */
  public @Nullable String nullText() {
    return nullText;
  }

  /** Which of this many keys descend and, after them, whether the value does. */
  public boolean[] directions(int keys) {
    if (order == null) {
      boolean[] descending = new boolean[keys + 1];
      Arrays.fill(descending, 0, Math.max(keys, 1), desc);
      return descending;
    }
    if (order.length != keys && order.length != keys + 1) {
      throw new SyntaxException(
          "The option order has "
              + order.length
              + " direction(s) for "
              + keys
              + " sort key(s). Give one for each key, and one more for the value if you wish.");
    }
    return Arrays.copyOf(order, keys + 1);
  }

  /** Whether a group can shed entries before it is complete. */
  boolean sheds() {
    return distinct || truncate || limit != NO_LIMIT;
  }

  /** Whether a group sheds nothing but repeats, which it can find without an overall order. */
  boolean keepsEveryValue() {
    return limit == NO_LIMIT && (distinct || !truncate);
  }

  WidthwiseException tooLong() {
    return new WidthwiseException(
        "Cannot make a list of more than "
            + maxBytes
            + " bytes. Raise max.bytes, or keep fewer"
            + " values with limit=N, distinct or overflow=truncate.");
  }

  WidthwiseException tooMuchHeld() {
    return new WidthwiseException(
        "Cannot hold more than "
            + (maxHeldBytes >> 20)
            + " MiB of values and sort keys for one"
            + " list. Raise max.bytes, or keep fewer values with limit=N.");
  }
}
