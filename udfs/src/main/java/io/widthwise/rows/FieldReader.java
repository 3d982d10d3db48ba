package io.widthwise.rows;

import io.widthwise.values.Value;

/** Fills one field's value from the current record. */
interface FieldReader {
  void read(Value value);
}
