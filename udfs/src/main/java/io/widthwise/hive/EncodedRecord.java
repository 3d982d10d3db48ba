package io.widthwise.hive;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.FileOptions;
import io.widthwise.records.RecordFrame;
import org.apache.hadoop.io.Text;

/** A record on its way from the SerDe to a file. To any output format but ours it is a line. */
final class EncodedRecord extends Text {
  private final RecordFrame frame;

  EncodedRecord(FileOptions options) {
    frame = new RecordFrame(options);
  }

  EncodedRecord holding(ByteBuilder record) {
    set(record.array(), 0, record.length());
    return this;
  }

  RecordFrame frame() {
    return frame;
  }
}
