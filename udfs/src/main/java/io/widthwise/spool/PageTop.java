package io.widthwise.spool;

import io.widthwise.bytes.Words;
import io.widthwise.layout.Position;
import io.widthwise.records.RawRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The titles, headings and rulers that start a spool's first page, and so each later one. */
public final class PageTop {
  private final SpoolText text;
  private final List<String> masked;
  private final int firstHeading;
  private final List<Ruler> parts = new ArrayList<>();
  private final List<String> headings = new ArrayList<>();
  private final byte[] opening;
  private final int bytes;

  /** From {@code firstHeading} on, the lines are a heading and its ruler in turn. */
  PageTop(List<RawRecord> lines, int firstHeading, List<Ruler> rulers, SpoolText text) {
    this.text = text;
    this.firstHeading = firstHeading;
    masked = lines.stream().map(line -> mask(text.of(line))).collect(Collectors.toList());
    parts.addAll(rulers);
    for (int part = 0; part < rulers.size(); part++) {
      for (Position column : rulers.get(part).columns()) {
        headings.add(text.at(lines.get(firstHeading + 2 * part), column));
      }
    }
    opening = openingOf(lines.get(0));
    bytes = lines.stream().mapToInt(line -> line.end() - line.start()).sum();
  }

  /** A title's bytes before its first number, which is where pages start to differ. */
  private static byte[] openingOf(RawRecord line) {
    byte[] bytes = line.bytes();
    int end = Math.min(Words.skipBlanks(bytes, line.start(), line.end()) + 1, line.end());
    while (end < line.end() && end - line.start() < 200 && (bytes[end] < '0' || bytes[end] > '9')) {
      end++;
    }
    return Arrays.copyOfRange(bytes, line.start(), Words.trimBlanks(bytes, line.start(), end));
  }

  private static String mask(String line) {
    return line.replaceAll("[\\d ]++", " ").trim() + (line.isEmpty() ? "" : "$");
  }

  /** The columns, as if rows did not wrap. */
  public Ruler ruler() {
    return Ruler.join(parts);
  }

  /** The heading of each column. */
  public List<String> headings() {
    return headings;
  }

  /** The ruler of each line that a row takes. */
  List<Ruler> parts() {
    return parts;
  }

  boolean isWrapped() {
    return parts.size() > 1;
  }

  int lineCount() {
    return masked.size();
  }

  int byteCount() {
    return bytes;
  }

  /** A quick test for a page that follows no blank line. */
  boolean mayStartWith(RawRecord line) {
    return Words.startWith(line.bytes(), line.start(), line.end(), opening);
  }

  /** Whether a page starts so many lines below the current one. */
  boolean startsAt(Lookahead lines, RawRecord current, int distance) throws IOException {
    for (int index = masked.size() - 1; index >= 0; index--) {
      RawRecord line = lines.below(current, distance + index);
      if (line == null || (index == masked.size() - 1 && !mayBeRuler(line))) {
        return false;
      }
      String found = text.of(line);
      boolean otherTitle =
          index < firstHeading
              && found.isEmpty() == masked.get(index).isEmpty()
              && !text.looksLikeRow(line, parts.get(0));
      if (!mask(found).equals(masked.get(index)) && !otherTitle) {
        return false;
      }
    }
    return true;
  }

  private static boolean mayBeRuler(RawRecord line) {
    int first = Words.skipBlanks(line.bytes(), line.start(), line.end());
    return first < line.end() && (line.bytes()[first] == '-' || !line.isAscii());
  }
}
