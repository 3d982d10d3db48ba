package io.widthwise.reshape;

import io.widthwise.bytes.Slice;

/** What an aggregate function has gathered for one group, in a form that tasks can exchange. */
public interface Group {
  /**
   * Everything gathered so far. The bytes start their array, and outlast a {@link #clear}, but no
   * other call.
   */
  Slice partial();

  /** Takes in another task's {@link #partial}. The order of merges never changes the result. */
  void merge(Slice partial);

  /** Starts over, and lets go of the memory that a large group took. */
  void clear();

  /** Roughly how many bytes of heap this group holds. */
  int memory();
}
