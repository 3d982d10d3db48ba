package io.widthwise.reshape.list;

import static java.util.Objects.requireNonNull;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Packer;
import org.jspecify.annotations.Nullable;

/**
 * One call of a list function within one task: its options, and the working memory that its groups
 * share. For each row, {@link #begin}, pack each key and {@link #endKey}, pack the value, then
 * {@link #addTo} the row's group.
 */
public final class Lists {
  final ListOptions options;
  final EntrySorter sorter = new EntrySorter();
  final Entries cursor = new Entries();
  final Arrivals arrivals = new Arrivals();
  private final @Nullable Joiner joiner;
  private final Packer row = new Packer();
  private final Slice body = new Slice();
  private boolean[] descending = {};
  private int keysPacked;
  private int keyLength;

  private Lists(ListOptions options, @Nullable Joiner joiner) {
    this.options = options;
    this.joiner = joiner;
  }

  /** Lists that end as {@link ListGroup#text}. */
  public static Lists ofText(String delimiter, ListOptions options) {
    return new Lists(options, new Joiner(delimiter, options));
  }

  /** Lists that end as {@link ListGroup#values}. */
  public static Lists ofValues(ListOptions options) {
    return new Lists(options, null);
  }

  public ListOptions options() {
    return options;
  }

  public ListGroup newGroup() {
    return new ListGroup(this);
  }

  /** Starts a row with this many sort keys, and returns where to pack them and the value. */
  public Packer begin(int keys) {
    if (descending.length != keys + 1) {
      descending = options.directions(keys);
    }
    row.release();
    keysPacked = 0;
    keyLength = 0;
    return row;
  }

  public void endKey() {
    row.dropSpelling(keyLength);
    row.terminate(keyLength);
    if (descending[keysPacked++]) {
      row.reverse(keyLength);
    }
    keyLength = row.length();
  }

  /** Whether the value is worth packing, given the keys. A truncated list counts every value. */
  public boolean needsValue(ListGroup group) {
    return options.truncate || !group.isPastEnd(row.view(body));
  }

  public void addTo(ListGroup group) {
    if (row.isNull(keyLength) && options.nullText() == null) {
      return;
    }
    if (descending[keysPacked]) {
      row.terminate(keyLength);
      row.reverse(keyLength);
    }
    arrivals.add(group, row.view(body), keyLength);
  }

  /** Lets go of the group that was last sorted, which may be large. */
  void release() {
    sorter.release();
    cursor.release();
  }

  Joiner joiner() {
    return requireNonNull(joiner, "a list of values has no text");
  }

  /** How many bytes a value of this rank counts towards {@code max.bytes}. */
  int measure(Slice value, int rank) {
    return joiner == null ? value.length() - 1 : joiner.measure(value, rank);
  }
}
