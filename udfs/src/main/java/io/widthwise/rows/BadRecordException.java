package io.widthwise.rows;

import io.widthwise.WidthwiseException;

/** Ends a read at a bad record, as {@code on.error=fail} asks. */
public final class BadRecordException extends WidthwiseException {
  private static final long serialVersionUID = 1L;

  BadRecordException(Fault fault) {
    super(fault.message() + " To read on past bad records, set on.error=null or on.error=skip.");
  }
}
