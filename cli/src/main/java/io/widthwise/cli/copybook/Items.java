package io.widthwise.cli.copybook;

import io.widthwise.WidthwiseException;
import io.widthwise.layout.Limits;
import io.widthwise.layout.Position;
import io.widthwise.syntax.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.collection.JavaConverters;
import za.co.absa.cobrix.cobol.parser.ast.Group;
import za.co.absa.cobrix.cobol.parser.ast.Primitive;
import za.co.absa.cobrix.cobol.parser.ast.Statement;

/** Flattens a copybook's tree into its elementary items, keeping the chosen redefinitions. */
final class Items {
  private static final int RECORD_LEVEL = 1;

  private final List<String> chosen;
  private final List<Item> items = new ArrayList<>();
  private final List<String> sharing = new ArrayList<>();
  private int recordLength;

  /** Where a walk is: how far it has moved from the parser's offsets, and what it is inside. */
  private record Place(int shift, String suffix, Group parent, @Nullable Statement table) {}

  Items(Group root, List<String> chosen) {
    this.chosen = chosen.stream().map(Items::key).toList();
    List<String> names = within(root).skip(1).map(one -> key(one.name())).toList();
    for (String name : this.chosen) {
      if (!names.contains(name)) {
        throw Spelling.unknown("item", name, names);
      }
    }
    within(root).forEach(Items::refuseInheritedUsage);
    for (Statement top : children(root)) {
      int start = top.level() == RECORD_LEVEL ? 0 : top.binaryProperties().offset();
      recordLength = Math.max(recordLength, start + top.binaryProperties().actualSize());
    }
    addChildren(new Place(0, "", root, null), false);
  }

  List<Item> all() {
    return items;
  }

  int recordLength() {
    return recordLength;
  }

  /** For each set of items that share their bytes and are all kept, their names. */
  List<String> sharing() {
    return sharing;
  }

  /** A name as the user, the parser or a layout spells it. */
  static String key(String name) {
    return name.strip().toUpperCase(Locale.ROOT).replace('_', '-');
  }

  static WidthwiseException refusal(Statement item, String reason) {
    return new WidthwiseException(
        "A layout cannot express %s (line %d of the copybook): %s."
            .formatted(item.originalName(), item.lineNumber(), reason));
  }

  /** The parser hands a group's USAGE down one level only, and would size the rest as text. */
  private static void refuseInheritedUsage(Statement item) {
    if (item instanceof Group group && group.groupUsage().isDefined()) {
      for (Statement child : children(group)) {
        if (child instanceof Group inner && inner.groupUsage().isEmpty()) {
          throw refusal(inner, "it inherits a USAGE from its group. Write that USAGE on it too");
        }
      }
    }
  }

  private void addChildren(Place place, boolean followed) {
    List<List<Statement>> slots = slots(place.parent());
    for (int slot = 0; slot < slots.size(); slot++) {
      boolean more =
          followed
              || slots.subList(slot + 1, slots.size()).stream()
                  .anyMatch(later -> later.stream().anyMatch(Items::holdsData));
      for (Statement child : keep(slots.get(slot))) {
        add(child, place, more);
      }
    }
  }

  private void add(Statement item, Place place, boolean followed) {
    if (item.dependingOn().isDefined() && (followed || place.table() != null)) {
      throw refusal(item, "OCCURS DEPENDING ON moves the items that come after it");
    }
    // The parser lays records end to end, but each describes the same bytes.
    int shift = item.level() == RECORD_LEVEL ? -item.binaryProperties().offset() : place.shift();
    // A layout has no arrays of arrays, so each element of an inner one gets its own field.
    boolean inner = item.isArray() && place.table() != null;
    Statement table = item.isArray() && !inner ? item : place.table();
    for (int copy = 0; copy < (inner ? item.arrayMaxSize() : 1) && holdsData(item); copy++) {
      int moved = shift + copy * item.binaryProperties().dataSize();
      String suffix = inner ? place.suffix() + "-" + (copy + 1) : place.suffix();
      if (item instanceof Group group) {
        addChildren(new Place(moved, suffix, group, table), followed);
      } else {
        addElementary((Primitive) item, new Place(moved, suffix, place.parent(), table));
      }
    }
  }

  private void addElementary(Primitive item, Place place) {
    if (items.size() == Limits.FIELDS) {
      throw refusal(item, "a layout has at most 10,000 fields");
    }
    int start = item.binaryProperties().offset() + place.shift();
    Position position = new Position(start, start + item.binaryProperties().dataSize());
    items.add(
        new Item(
            item, item.name() + place.suffix(), place.parent().name(), position, place.table()));
  }

  /** A group's children, gathered by the bytes that they share. */
  private static List<List<Statement>> slots(Group group) {
    List<List<Statement>> slots = new ArrayList<>();
    for (Statement child : children(group)) {
      if (slots.isEmpty() || (child.redefines().isEmpty() && child.level() != RECORD_LEVEL)) {
        slots.add(new ArrayList<>());
      }
      slots.get(slots.size() - 1).add(child);
    }
    return slots;
  }

  private List<Statement> keep(List<Statement> alternatives) {
    List<Statement> picked =
        alternatives.stream()
            .filter(one -> within(one).anyMatch(part -> chosen.contains(key(part.name()))))
            .toList();
    if (!picked.isEmpty()) {
      return picked;
    }
    List<String> names =
        alternatives.stream().filter(Items::holdsData).map(one -> key(one.name())).toList();
    if (names.size() > 1 && !sharing.contains(String.join(", ", names))) {
      sharing.add(String.join(", ", names));
    }
    return alternatives;
  }

  private static boolean holdsData(Statement item) {
    return within(item).anyMatch(part -> part instanceof Primitive && !part.isFiller());
  }

  /** The item and all that is under it. */
  static Stream<Statement> within(Statement item) {
    return item instanceof Group group
        ? Stream.concat(Stream.of(item), children(group).stream().flatMap(Items::within))
        : Stream.of(item);
  }

  static List<Statement> children(Group group) {
    return JavaConverters.bufferAsJavaList(group.children());
  }
}
