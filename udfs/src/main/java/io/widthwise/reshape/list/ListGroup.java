package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Group;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One group's list: its {@link Entries}, in no order. They are sorted once, for the result. Only
 * options that shed entries sort sooner, whenever their size has doubled, so memory follows what is
 * kept and not what is read.
 */
public final class ListGroup extends EntryStore implements Group {
  private static final int SLACK = 256;
  private static final int OWN_MEMORY = 64;
  private static final int MOST_INDEXED = 1 << 20;
  private static final int MOST_TRAILING = Long.BYTES + 1;
  private static final byte PLAIN = 0;
  private static final byte BLOCKS = 1;

  private final Lists lists;

  /** The size past which entries are shed and limits checked. */
  private int tidyAt;

  /** The length of the array past which there is more to do than to append. */
  private int fullAt;

  /** The last entry of a full list. Nothing that sorts after it can be shown. */
  private @Nullable Slice bar;

  /** How that entry starts, which settles most rows without a look at it. */
  private long barWord;

  /** How many entries were shed, for the mark of a truncated list. */
  private long shed;

  /** Only while a distinct list is small, and has been seen to get many repeats. */
  private @Nullable Repeats repeats;

  ListGroup(Lists lists) {
    this.lists = lists;
    start();
  }

  @Override
  public void clear() {
    lists.arrivals.deliver();
    discard();
    start();
  }

  private void start() {
    ListOptions options = lists.options;
    boolean small = options.distinct || options.limit != ListOptions.NO_LIMIT;
    tidyAt = small ? SLACK : Math.max(SLACK, options.maxBytes);
    fullAt = Math.min(tidyAt, Blocks.LEAST_BYTES);
    bar = null;
    repeats = null;
    shed = 0;
  }

  /** Whether every entry that starts with these bytes is known to sort past the end of the list. */
  boolean isPastEnd(Slice start) {
    return bar != null && Long.compareUnsigned(start.word(0), barWord) > 0;
  }

  /** Has room ready for an entry with a body of this length. */
  void expect(int bodyLength) {
    reserve(bodyLength + Entries.MAX_FRAMING, fullAt + SLACK);
  }

  void add(Slice body, int keyLength) {
    if ((bar != null && (isPastEnd(body) || body.compareTo(bar) >= 0))
        || (repeats != null && repeats.contains(body))) {
      shed++;
      return;
    }
    expect(body.length());
    Entries.append(body, keyLength, this);
    if (length() > fullAt) {
      makeRoom();
    }
  }

  private void makeRoom() {
    if (size() > lists.options.maxHeldBytes && !lists.options.sheds()) {
      throw lists.options.tooMuchHeld();
    }
    if (size() > tidyAt) {
      long before = size();
      tidy();
      boolean repeating = lists.options.distinct && size() < before * 3 / 4;
      if (repeating && size() < MOST_INDEXED && !hasBlocks()) {
        repeats = new Repeats(this);
      }
    }
    if (length() >= Blocks.LEAST_BYTES) {
      moveToBlocks();
    }
    fullAt = (int) Math.min(tidyAt - (size() - length()), Blocks.LEAST_BYTES);
  }

  private void moveToBlocks() {
    repeats = null;
    blocks().takeFrom(this);
  }

  /** The entries, then the count of shed ones if the list truncates, then PLAIN or BLOCKS. */
  @Override
  public Slice partial() {
    lists.arrivals.deliver();
    if (lists.options.sheds() && !hasBlocks()) {
      tidy();
    }
    boolean large = hasBlocks() || length() >= Blocks.LEAST_BYTES;
    if (large) {
      moveToBlocks();
    }
    ByteBuilder out = large ? blocks().write(MOST_TRAILING) : this;
    int size = out.length();
    out.reserve(MOST_TRAILING, 0);
    if (lists.options.truncate) {
      out.appendBigEndian(shed, Long.BYTES);
    }
    out.append(large ? BLOCKS : PLAIN);
    Slice partial = out.view(new Slice());
    out.setLength(size);
    return partial;
  }

  @Override
  public void merge(Slice partial) {
    int end = partial.to() - 1;
    boolean large = partial.array()[end] == BLOCKS;
    if (lists.options.truncate) {
      end -= Long.BYTES;
      shed += ByteBuffer.wrap(partial.array()).getLong(end);
    }
    Slice content = new Slice().set(partial.array(), partial.from(), end);
    if (large) {
      Blocks.read(content, this::addBlock);
    } else if (lists.options.sheds()) {
      addEach(content);
    } else {
      reserve(content.length(), fullAt + SLACK);
      append(content);
      makeRoom();
    }
  }

  private void addBlock(byte[] block) {
    blocks().add(block);
    makeRoom();
  }

  private void addEach(Slice entries) {
    Entries incoming = new Entries().in(entries.array());
    for (int at = entries.from(); at < entries.to(); at = incoming.next()) {
      add(incoming.moveTo(at), incoming.keyLength());
    }
  }

  @Override
  public int memory() {
    return OWN_MEMORY + heldMemory() + (repeats == null ? 0 : repeats.memory());
  }

  /** The joined list in UTF-8, valid until the next call; null if it has no value. */
  public @Nullable Slice text() {
    lists.arrivals.deliver();
    if (size() == 0) {
      return null;
    }
    int count = sortForResult();
    int limit = lists.options.limit;
    long total = lists.options.distinct ? count : count + shed;
    total = limit == ListOptions.NO_LIMIT ? total : Math.min(total, limit);
    Slice text = lists.joiner().join(this::value, Math.min(count, limit), total, length());
    lists.release();
    return text;
  }

  /** The list's packed values, each turned into an element; null if it has none. */
  public <T extends @Nullable Object> @Nullable List<T> values(Function<Slice, T> element) {
    lists.arrivals.deliver();
    if (size() == 0) {
      return null;
    }
    int count = Math.min(sortForResult(), lists.options.limit);
    List<T> values = new ArrayList<>(count);
    long bytes = 0;
    for (int rank = 0; rank < count; rank++) {
      Slice value = value(rank);
      bytes += lists.measure(value, rank);
      if (bytes > lists.options.maxBytes) {
        throw lists.options.tooLong();
      }
      values.add(element.apply(value));
    }
    lists.release();
    return values;
  }

  private int sortForResult() {
    if (hasBlocks() && size() > lists.options.maxBytes) {
      tidy();
    }
    return sort(this);
  }

  private int sort(EntryStore store) {
    store.gather();
    lists.cursor.in(store.array());
    return lists.options.distinct ? lists.sorter.sortDistinct(store) : lists.sorter.sort(store);
  }

  private Slice value(int rank) {
    lists.cursor.moveTo(lists.sorter.offset(rank));
    return lists.cursor.value();
  }

  /** Sheds what the result cannot need, and refuses a list that is sure to be too large. */
  private void tidy() {
    ListOptions options = lists.options;
    repeats = null;
    long bytes = 0;
    if (hasBlocks() && options.keepsEveryValue()) {
      // A list that is about to be refused may not fit the heap in one piece.
      for (EntryStore part : splitByValue()) {
        bytes += keepNeeded(part);
        blocks().takeFrom(part);
      }
    } else {
      bytes = keepNeeded(this);
    }
    // Under a limit, shorter values may yet push the long ones out.
    if (bytes > options.maxBytes && !options.truncate && options.limit == ListOptions.NO_LIMIT) {
      throw options.tooLong();
    }
    if (size() > options.maxHeldBytes) {
      throw options.tooMuchHeld();
    }
    int ceiling = options.maxHeldBytes + (options.sheds() ? options.maxHeldBytes / 8 : 0);
    tidyAt = (int) Math.min(2 * size() + SLACK, ceiling);
  }

  /** Returns how many bytes the entries that are kept count towards {@code max.bytes}. */
  private long keepNeeded(EntryStore store) {
    ListOptions options = lists.options;
    // To count the distinct values that it leaves out, a truncated list must remember them all.
    long wantedBytes = options.distinct && options.truncate ? Long.MAX_VALUE : options.maxBytes;
    int count = sort(store);
    int kept = 0;
    long bytes = 0;
    for (; kept < Math.min(count, options.limit) && bytes <= wantedBytes; kept++) {
      bytes += lists.measure(value(kept), kept);
    }
    boolean full = kept == options.limit || bytes > wantedBytes;
    bar = full ? lists.cursor.moveTo(lists.sorter.offset(kept - 1)).copy() : null;
    barWord = bar == null ? 0 : bar.word(0);
    shed += count - kept;
    lists.sorter.keepFirst(kept, store);
    lists.release();
    return bytes;
  }
}
