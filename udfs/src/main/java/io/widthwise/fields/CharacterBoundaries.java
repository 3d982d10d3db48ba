package io.widthwise.fields;

import io.widthwise.records.RawRecord;
import java.util.Arrays;

/**
 * Boundaries in chars or columns of UTF-8. It walks only the run between a record's first and last
 * foreign bytes, and only as far as it is asked to.
 */
final class CharacterBoundaries implements Boundaries {
  private final Measure measure;
  private int[] indexes = new int[64];
  private byte[] bytes = new byte[0];
  private int foreignEnd;
  private int firstUnit;
  private int walkedUnits;
  private int walkedTo;
  private boolean sawMultiByte;
  private boolean sawMalformed;

  CharacterBoundaries(Measure measure) {
    this.measure = measure;
  }

  @Override
  public void load(RawRecord record) {
    bytes = record.bytes();
    foreignEnd = record.foreignEnd();
    walkedTo = record.foreignStart();
    firstUnit = walkedTo - record.start();
    walkedUnits = 0;
    sawMultiByte = false;
    sawMalformed = false;
  }

  @Override
  public int indexOf(int unit) {
    int wanted = unit - firstUnit;
    if (walkedUnits <= wanted && walkedTo < foreignEnd) {
      walkPast(wanted);
    }
    if (wanted < walkedUnits) {
      return indexes[wanted];
    }
    return isInDoubt() ? AFTER_BAD_BYTES : walkedTo + wanted - walkedUnits;
  }

  @Override
  public boolean hasCheckedUpTo(int index) {
    return !sawMalformed && walkedTo >= Math.min(index, foreignEnd);
  }

  private void walkPast(int wanted) {
    int needed = Math.min(wanted, walkedUnits + foreignEnd - walkedTo) + 2;
    if (indexes.length < needed) {
      indexes = Arrays.copyOf(indexes, Math.max(needed, 2 * indexes.length));
    }
    int units = walkedUnits;
    int at = walkedTo;
    while (units <= wanted && at < foreignEnd) {
      indexes[units] = isInDoubt() ? AFTER_BAD_BYTES : at;
      if (bytes[at] >= 0) {
        units++;
        at++;
        continue;
      }
      int codePoint = Utf8.codePointAt(bytes, at, foreignEnd);
      sawMalformed |= codePoint == Utf8.MALFORMED;
      sawMultiByte |= codePoint != Utf8.MALFORMED;
      indexes[units + 1] = INSIDE_CHARACTER;
      // A character of no width stays with the one before it.
      units += measure.of(codePoint);
      at += Utf8.lengthOf(codePoint);
    }
    walkedUnits = units;
    walkedTo = at;
  }

  /**
   * Bad bytes alone are another charset's characters, a unit each. Among good ones, the good may be
   * accidents, and nobody knows how many units they were.
   */
  private boolean isInDoubt() {
    return sawMalformed && sawMultiByte;
  }
}
