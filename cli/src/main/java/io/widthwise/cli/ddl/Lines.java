package io.widthwise.cli.ddl;

import io.widthwise.cli.show.Line;
import io.widthwise.layout.Position;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;

/** Lines one above another, counted in one unit. */
record Lines(List<Line> all) {
  int size() {
    return all.size();
  }

  Lines from(int first, int end) {
    return new Lines(all.subList(first, end));
  }

  List<String> cells(Position position) {
    return all.stream().map(line -> line.at(position)).toList();
  }

  TypeGuess guess(Position position) {
    return new TypeGuess(cells(position));
  }

  /**
   * The stretches in which some line has text, between those in which none has; those that belong
   * together, as one.
   */
  List<Position> runs(BiPredicate<Position, Position> together) {
    BitSet used = new BitSet();
    for (Line line : all) {
      for (int unit = 0; unit < line.width(); unit++) {
        if (!line.isBlank(unit)) {
          used.set(unit);
        }
      }
    }
    List<Position> runs = new ArrayList<>();
    for (int at = used.nextSetBit(0); at >= 0; at = used.nextSetBit(used.nextClearBit(at))) {
      Position run = new Position(at, used.nextClearBit(at));
      if (!runs.isEmpty() && together.test(runs.get(runs.size() - 1), run)) {
        run = new Position(runs.remove(runs.size() - 1).start(), run.end());
      }
      runs.add(run);
    }
    return runs;
  }

  /** At how many places a word starts or ends. Counting in the wrong unit scatters them. */
  int edges() {
    BitSet edges = new BitSet();
    for (Line line : all) {
      for (int unit = 0; unit <= line.width(); unit++) {
        if (line.isBlank(unit - 1) != line.isBlank(unit)) {
          edges.set(2 * unit + (line.isBlank(unit) ? 1 : 0));
        }
      }
    }
    return edges.cardinality();
  }

  /** Whether every value at the position touches this unit, its first or its last. */
  boolean allReach(Position position, int unit) {
    return all.stream().allMatch(line -> !line.isBlank(unit) || line.at(position).isEmpty());
  }

  /** The narrowest position that holds all that is at this one. */
  Position used(Position position) {
    int start = position.start();
    int end = position.end();
    while (start < end - 1 && isBlank(start)) {
      start++;
    }
    while (start < end - 1 && isBlank(end - 1)) {
      end--;
    }
    return new Position(start, end);
  }

  private boolean isBlank(int unit) {
    return all.stream().allMatch(line -> line.isBlank(unit));
  }
}
