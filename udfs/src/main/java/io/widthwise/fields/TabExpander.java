package io.widthwise.fields;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Limits;
import io.widthwise.records.RawRecord;
import java.util.Arrays;

/** Replaces a record's tabs by the spaces that they stand for. */
final class TabExpander {
  private final int stops;
  private final boolean countsBytes;
  private final Measure measure;
  private final ByteBuilder text = new ByteBuilder();
  private final RawRecord expanded = new RawRecord();

  TabExpander(FileOptions options) {
    stops = options.tabs();
    countsBytes = options.countsBytes();
    measure = new Measure(options);
  }

  RawRecord expand(RawRecord record) {
    byte[] bytes = record.bytes();
    text.clear();
    int from = record.start();
    int at = from;
    for (; at < record.end() && text.length() <= Limits.RECORD_BYTES; at++) {
      if (bytes[at] == '\t') {
        boolean plain = countsBytes || at <= record.foreignStart() || from >= record.foreignEnd();
        // The text since the last tab starts at a stop.
        int spaces = stops - (plain ? at - from : measure.of(bytes, from, at)) % stops;
        text.append(bytes, from, at);
        Arrays.fill(text.reserve(spaces), text.length(), text.length() + spaces, (byte) ' ');
        text.setLength(text.length() + spaces);
        from = at + 1;
      }
    }
    text.append(bytes, from, at);
    expanded.set(text.array(), 0, text.length(), record.offset());
    expanded.findForeignBytes();
    if (text.length() > Limits.RECORD_BYTES) {
      expanded.setDamage(new BadValue("at most 16 MiB once its tabs are expanded", ""));
    }
    return expanded;
  }
}
