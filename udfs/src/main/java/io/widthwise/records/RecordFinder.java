package io.widthwise.records;

import java.io.IOException;

/** Finds the records of one file, in order. */
public interface RecordFinder {
  /** Points {@code record} at the next one, until the next call; false at the end. */
  boolean next(RawRecord record) throws IOException;

  /**
   * Before the first record is asked for, leaves out the bulk of what starts before {@code offset}.
   * Some earlier records may still come.
   *
   * @return false if records can be found only by reading the file from its start
   */
  boolean skipTowards(long offset) throws IOException;
}
