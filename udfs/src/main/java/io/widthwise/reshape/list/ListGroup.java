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
 * One group's list: its {@link Entries} in one array, in the order of their arrival. They are
 * sorted once, for the result. Only options that shed entries sort sooner, whenever the array has
 * doubled, so memory follows what is kept and not what is read.
 */
public final class ListGroup extends ByteBuilder implements Group {
  private static final int SLACK = 256;
  private static final int OWN_MEMORY = 64;
  private static final int NO_BAR = -1;
  private static final byte PLAIN = 0;
  private static final byte COMPRESSED = 1;

  private final Lists lists;

  /** The size past which entries are shed and limits checked. */
  private int tidyAt;

  /** The offset of the last entry of a full list. Nothing that sorts after it can be shown. */
  private int bar;

  /** How that entry starts, which settles most rows without a look at the array. */
  private long barWord;

  /** How many entries were shed, for the mark of a truncated list. */
  private long shed;

  ListGroup(Lists lists) {
    this.lists = lists;
    clear();
  }

  @Override
  public void clear() {
    ListOptions options = lists.options;
    release();
    boolean small = options.distinct || options.limit != ListOptions.NO_LIMIT;
    tidyAt = small ? SLACK : Math.max(SLACK, options.maxBytes);
    bar = NO_BAR;
    shed = 0;
  }

  /** Whether every entry that starts with these bytes is known to sort past the end of the list. */
  boolean isPastEnd(Slice start) {
    return bar != NO_BAR && Long.compareUnsigned(start.word(0), barWord) > 0;
  }

  void add(Slice body, int keyLength) {
    if (bar != NO_BAR
        && (isPastEnd(body) || body.compareTo(lists.cursor.in(array()).moveTo(bar)) >= 0)) {
      shed++;
      return;
    }
    makeRoom(body.length(), Entries.MAX_FRAMING);
    Entries.append(body, keyLength, this);
    if (length() > tidyAt) {
      tidy();
    }
  }

  private void makeRoom(int bytes, int framing) {
    if (bytes > lists.options.maxHeldBytes - length() && !lists.options.sheds()) {
      throw lists.options.tooMuchHeld();
    }
    reserve(bytes + framing, tidyAt + SLACK);
  }

  /** The entries, then the count of shed ones if the list truncates, then PLAIN or COMPRESSED. */
  @Override
  public Slice partial() {
    if (lists.options.sheds()) {
      tidy();
    }
    boolean large = length() >= Compression.LEAST_BYTES;
    ByteBuilder out = large ? Compression.compress(view(new Slice())) : this;
    int size = out.length();
    out.reserve(Long.BYTES + 1, 0);
    if (lists.options.truncate) {
      out.appendBigEndian(shed, Long.BYTES);
    }
    out.append(large ? COMPRESSED : PLAIN);
    Slice partial = out.view(new Slice());
    out.setLength(size);
    return partial;
  }

  @Override
  public void merge(Slice partial) {
    int end = partial.to() - 1;
    boolean compressed = partial.array()[end] == COMPRESSED;
    if (lists.options.truncate) {
      end -= Long.BYTES;
      shed += ByteBuffer.wrap(partial.array()).getLong(end);
    }
    Slice entries = new Slice().set(partial.array(), partial.from(), end);
    if (lists.options.sheds()) {
      addEach(compressed ? expanded(entries) : entries);
      return;
    }
    makeRoom(compressed ? Compression.expandedLength(entries) : entries.length(), 0);
    if (compressed) {
      Compression.expand(entries, this);
    } else {
      append(entries);
    }
    if (length() > tidyAt) {
      tidy();
    }
  }

  private static Slice expanded(Slice compressed) {
    ByteBuilder entries = new ByteBuilder();
    Compression.expand(compressed, entries);
    return entries.view(new Slice());
  }

  private void addEach(Slice entries) {
    Entries incoming = new Entries().in(entries.array());
    for (int at = entries.from(); at < entries.to(); at = incoming.next()) {
      add(incoming.moveTo(at), incoming.keyLength());
    }
  }

  @Override
  public int memory() {
    return OWN_MEMORY + array().length;
  }

  /** The joined list in UTF-8, valid until the next call; null if it has no value. */
  public @Nullable Slice text() {
    if (length() == 0) {
      return null;
    }
    int count = sort();
    int limit = lists.options.limit;
    long total = lists.options.distinct ? count : count + shed;
    total = limit == ListOptions.NO_LIMIT ? total : Math.min(total, limit);
    Slice text = lists.joiner().join(this::value, Math.min(count, limit), total, length());
    lists.release();
    return text;
  }

  /** The list's packed values, each turned into an element; null if it has none. */
  public <T extends @Nullable Object> @Nullable List<T> values(Function<Slice, T> element) {
    if (length() == 0) {
      return null;
    }
    int count = Math.min(sort(), lists.options.limit);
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

  private int sort() {
    lists.cursor.in(array());
    return lists.options.distinct ? lists.sorter.sortDistinct(this) : lists.sorter.sort(this);
  }

  private Slice value(int rank) {
    lists.cursor.moveTo(lists.sorter.offset(rank));
    return lists.cursor.value();
  }

  /** Keeps, in order, only the entries that the result may still need. */
  private void tidy() {
    ListOptions options = lists.options;
    // To count the distinct values that it leaves out, a truncated list must remember them all.
    long wantedBytes = options.distinct && options.truncate ? Long.MAX_VALUE : options.maxBytes;
    int count = sort();
    int kept = 0;
    int held = 0;
    long bytes = 0;
    for (; kept < Math.min(count, options.limit) && bytes <= wantedBytes; kept++) {
      bytes += lists.measure(value(kept), kept);
      held += lists.cursor.next() - lists.sorter.offset(kept);
    }
    // Under a limit, shorter values may yet push the long ones out.
    if (bytes > wantedBytes && !options.truncate && options.limit == ListOptions.NO_LIMIT) {
      throw options.tooLong();
    }
    if (held > options.maxHeldBytes) {
      throw options.tooMuchHeld();
    }
    int last = keepFirst(kept, held);
    bar = kept == options.limit || bytes > wantedBytes ? last : NO_BAR;
    barWord = bar == NO_BAR ? 0 : new Entries().in(array()).moveTo(bar).word(0);
    shed += count - kept;
    int ceiling = options.maxHeldBytes + (options.sheds() ? options.maxHeldBytes / 8 : 0);
    tidyAt = (int) Math.min(2L * held + SLACK, ceiling);
  }

  /** Rewrites the array as its first sorted entries, and returns the offset of the last. */
  private int keepFirst(int count, int bytes) {
    ByteBuilder kept = lists.spare;
    kept.reserve(bytes, bytes);
    int last = NO_BAR;
    for (int rank = 0; rank < count; rank++) {
      int offset = lists.sorter.offset(rank);
      lists.cursor.moveTo(offset);
      last = kept.length();
      kept.append(array(), offset, lists.cursor.next());
    }
    setLength(0);
    append(kept.array(), 0, kept.length());
    kept.release();
    lists.release();
    return last;
  }
}
