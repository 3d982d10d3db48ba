package io.widthwise.spool;

import io.widthwise.records.RawRecord;
import io.widthwise.records.RecordFinder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines, with a view of those to come. Nothing is copied until that view is used. */
final class Lookahead {
  private final RecordFinder lines;
  private final List<RawRecord> ahead = new ArrayList<>();
  private final RawRecord scouted = new RawRecord();

  Lookahead(RecordFinder lines) {
    this.lines = lines;
  }

  boolean next(RawRecord line) throws IOException {
    if (ahead.isEmpty()) {
      return lines.next(line);
    }
    line.copyFrom(ahead.remove(0));
    return true;
  }

  /** The line so far below {@code current}, the last that was taken; null past the end. */
  @Nullable RawRecord below(RawRecord current, int distance) throws IOException {
    if (ahead.isEmpty() && distance > 0) {
      current.copyFrom(current);
    }
    while (ahead.size() < distance) {
      if (!lines.next(scouted)) {
        return null;
      }
      RawRecord copy = new RawRecord();
      copy.copyFrom(scouted);
      ahead.add(copy);
    }
    return distance == 0 ? current : ahead.get(distance - 1);
  }
}
