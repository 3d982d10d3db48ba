package io.widthwise.records;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.layout.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one record, usually still in the read buffer, and what finding it showed about them.
 * One instance is filled again and again.
 */
public final class RawRecord {
  /** What {@link #following} is at the end of a file. */
  public static final int NOTHING = -1;

  private final ByteBuilder own = new ByteBuilder();
  private byte[] bytes = own.array();
  private int start;
  private int end;
  private long offset;
  private int foreignStart;
  private int foreignEnd;
  private boolean tabbed;
  private int following = NOTHING;
  private @Nullable BadValue damage;

  /** Points at bytes of which nothing is known yet. */
  public void set(byte[] newBytes, int newStart, int newEnd, long newOffset) {
    // Storing a reference costs a garbage collector's barrier, and it seldom changes.
    if (bytes != newBytes) {
      bytes = newBytes;
    }
    start = newStart;
    end = newEnd;
    offset = newOffset;
    mark(newStart, newEnd, true);
    damage = null;
  }

  void mark(int newForeignStart, int newForeignEnd, boolean newTabbed) {
    foreignStart = newForeignStart;
    foreignEnd = newForeignEnd;
    tabbed = newTabbed;
  }

  /** Narrows the foreign run of a record whose charset is compatible with ASCII. */
  public void findForeignBytes() {
    foreignStart = Words.skipAscii(bytes, start, end);
    foreignEnd = end;
    while (foreignEnd > foreignStart && bytes[foreignEnd - 1] >= 0) {
      foreignEnd--;
    }
  }

  void setFollowing(int character) {
    following = character;
  }

  /** Makes it a bad record before any field is looked at. */
  public void setDamage(BadValue fault) {
    damage = fault;
  }

  /** Leaves out bytes at either end. */
  void narrow(int newStart, int newEnd) {
    start = newStart;
    end = newEnd;
    foreignStart = Math.min(Math.max(foreignStart, start), end);
    foreignEnd = Math.min(Math.max(foreignEnd, start), end);
  }

  /** Becomes a copy that outlives the read buffer. The other may be this record itself. */
  public void copyFrom(RawRecord other) {
    int shift = other.start;
    own.clear();
    own.append(other.bytes, other.start, other.end);
    bytes = own.array();
    start = 0;
    end = own.length();
    offset = other.offset;
    mark(other.foreignStart - shift, other.foreignEnd - shift, other.tabbed);
    following = other.following;
    damage = other.damage;
  }

  /** Whether it holds nothing that would show on paper. */
  public boolean isBlank(Encoding encoding) {
    int unit = encoding.unitBytes();
    for (int at = end - unit; at >= start; at -= unit) {
      int character = encoding.characterAt(bytes, at);
      if (character > ' ' || !isBlank(character)) {
        return false;
      }
    }
    return unit == 1 || (end - start) % unit == 0;
  }

  private static boolean isBlank(int character) {
    return character == ' '
        || character == 0
        || character == '\t'
        || character == '\f'
        || character == LineFinder.CONTROL_Z;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  /** The place of its first byte in the file, after any decompression. */
  public long offset() {
    return offset;
  }

  /** Every byte before this one is ASCII. */
  public int foreignStart() {
    return foreignStart;
  }

  /** Every byte from this one on is ASCII. */
  public int foreignEnd() {
    return foreignEnd;
  }

  public boolean isAscii() {
    return foreignStart >= foreignEnd;
  }

  /** False only if it has no tab for certain. */
  public boolean mayHaveTabs() {
    return tabbed;
  }

  /** The first character of the next line, if that is one code unit. */
  public int following() {
    return following;
  }

  public @Nullable BadValue damage() {
    return damage;
  }
}
