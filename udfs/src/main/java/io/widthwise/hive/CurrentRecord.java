package io.widthwise.hive;

import java.io.DataInput;
import java.io.DataOutput;
import java.util.Objects;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** What passes from the row reader to the SerDe: not a copy of the record, but the way to it. */
final class CurrentRecord implements Writable {
  private @Nullable OpenFile file;

  void setFile(OpenFile newFile) {
    if (file != newFile) {
      file = newFile;
    }
  }

  OpenFile file() {
    return Objects.requireNonNull(file);
  }

  @Override
  public void write(DataOutput out) {
    throw new UnsupportedOperationException("A record is only valid while its file is read");
  }

  @Override
  public void readFields(DataInput in) {
    throw new UnsupportedOperationException("A record is only valid while its file is read");
  }
}
