package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.bytes.ByteBuilder;
import io.widthwise.bytes.Words;
import io.widthwise.fields.Cell;
import io.widthwise.fields.Cutter;
import io.widthwise.layout.Match;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Applies a layout's {@code match} options to the current record. */
final class MatchFilter {
  private final Match[] matches;
  private final byte[][][] texts;
  private final Cutter cutter;
  private final Faults faults;
  private final Cell cell = new Cell();
  private final ByteBuilder room = new ByteBuilder();

  MatchFilter(List<Match> matches, Cutter cutter, Faults faults) {
    this.matches = matches.toArray(new Match[0]);
    this.cutter = cutter;
    this.faults = faults;
    texts = matches.stream().map(MatchFilter::utf8).toArray(byte[][][]::new);
  }

  private static byte[][] utf8(Match match) {
    return match.texts().stream()
        .map(text -> text.getBytes(StandardCharsets.UTF_8))
        .toArray(byte[][]::new);
  }

  /** A record whose text cannot be told is kept, as a bad one: to drop it would be a guess. */
  boolean keeps() {
    BadValue problem = null;
    int unreadable = 0;
    for (int index = 0; index < matches.length; index++) {
      try {
        if (hasOneOf(index) == matches[index].excludes()) {
          return false;
        }
      } catch (BadValue e) {
        problem = e;
        unreadable = index;
      }
    }
    if (problem != null) {
      faults.inText("the text to match", matches[unreadable].position(), problem);
    }
    return true;
  }

  private boolean hasOneOf(int index) {
    cutter.cutText(matches[index].position(), cell, room);
    int from = Words.skipBlanks(cell.array(), cell.from(), cell.to());
    int to = Words.trimBlanks(cell.array(), from, cell.to());
    for (byte[] text : texts[index]) {
      if (Words.equal(cell.array(), from, to, text)) {
        return true;
      }
    }
    return false;
  }
}
