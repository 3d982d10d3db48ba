package io.widthwise.reshape.list;

import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Slice;
import java.util.ArrayList;
import java.util.List;

/**
 * Entries on their way to their groups. Among thousands of groups, nearly every array that a row
 * goes to has left the processor's cache. Delivered in batches, the waits for memory overlap.
 */
final class Arrivals {
  private static final int BATCH = 256;
  private static final int LONGEST_BODY = 512;

  private final List<ListGroup> groups = new ArrayList<>();
  private final ByteBuilder bodies = new ByteBuilder();
  private final int[] starts = new int[BATCH + 1];
  private final int[] keyLengths = new int[BATCH];
  private final Slice view = new Slice();

  void add(ListGroup group, Slice body, int keyLength) {
    if (body.length() > LONGEST_BODY) {
      group.add(body, keyLength);
      return;
    }
    keyLengths[groups.size()] = keyLength;
    groups.add(group);
    bodies.append(body);
    starts[groups.size()] = bodies.length();
    if (groups.size() == BATCH) {
      deliver();
    }
  }

  /** Must come before any group is read or cleared. */
  void deliver() {
    try {
      // This loop is short enough for the processor to run many turns of it at once.
      for (int i = 0; i < groups.size(); i++) {
        groups.get(i).expect(starts[i + 1] - starts[i]);
      }
      for (int i = 0; i < groups.size(); i++) {
        groups.get(i).add(view.set(bodies.array(), starts[i], starts[i + 1]), keyLengths[i]);
      }
    } finally {
      groups.clear();
      bodies.clear();
    }
  }
}
