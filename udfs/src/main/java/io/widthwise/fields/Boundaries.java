package io.widthwise.fields;

import io.widthwise.records.RawRecord;

/** Finds a position's byte in a record that is more than ASCII. */
interface Boundaries {
  int INSIDE_CHARACTER = -1;
  int AFTER_BAD_BYTES = -2;

  void load(RawRecord record);

  /**
   * Where a unit starts, for one that is not before the record's first foreign byte. Past the end
   * of the record each unit counts as a byte.
   *
   * @return an index into the record's array, or one of the two negative constants
   */
  int indexOf(int unit);

  /** Whether finding boundaries has already shown that the text before this index is valid. */
  default boolean hasCheckedUpTo(int index) {
    return false;
  }
}
