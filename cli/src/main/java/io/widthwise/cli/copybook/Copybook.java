package io.widthwise.cli.copybook;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.widthwise.Excerpt;
import io.widthwise.WidthwiseException;
import io.widthwise.cli.ddl.Column;
import io.widthwise.cli.ddl.Names;
import io.widthwise.syntax.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import za.co.absa.cobrix.cobol.parser.CopybookParser;
import za.co.absa.cobrix.cobol.parser.ast.Group;
import za.co.absa.cobrix.cobol.parser.ast.Statement;
import za.co.absa.cobrix.cobol.parser.policies.CommentPolicy;

/** A COBOL copybook, as the fields of a layout. */
public final class Copybook {
  private final Items items;
  private final List<Column> columns = new ArrayList<>();

  /** Of the items that share bytes, keeps those named in {@code chosen}, or else all. */
  public Copybook(String source, List<String> chosen) {
    items = new Items(parse(CopybookText.code(source)), chosen);
    if (items.all().isEmpty()) {
      throw new WidthwiseException("The copybook has no named item with a PIC.");
    }
    Map<String, Long> uses = items.all().stream().collect(groupingBy(Item::name, counting()));
    Names names = new Names();
    for (Item item : items.all()) {
      boolean shared = uses.getOrDefault(item.name(), 0L) > 1;
      String name = names.next(shared ? item.group() + "-" + item.name() : item.name(), "item");
      Picture picture = Picture.of(item.source());
      List<String> options = new ArrayList<>(picture.options());
      if (item.table() != null) {
        options.addAll(repeating(item.table(), item));
      }
      columns.add(new Column(name, picture.type(), item.position(), options, ""));
    }
  }

  private static Group parse(String code) {
    try {
      CommentPolicy none = new CommentPolicy(false, 0, 0);
      return CopybookParser.parseSimple(code, false, true, none, false).ast();
    } catch (Exception | AssertionError mistake) {
      // Scala throws checked exceptions undeclared, and this parser asserts what it expects.
      throw new WidthwiseException("Cannot read the copybook. " + mistake.getMessage(), mistake);
    }
  }

  private List<String> repeating(Statement table, Item item) {
    List<String> options = new ArrayList<>(List.of("repeat=" + table.arrayMaxSize()));
    if (table.binaryProperties().dataSize() != item.position().width()) {
      options.add("step=" + table.binaryProperties().dataSize());
    }
    if (table.dependingOn().isDefined()) {
      options.add("count=" + column(table.dependingOn().get()).name());
    }
    return options;
  }

  public List<Column> columns() {
    return columns;
  }

  /** The size of the longest record, in bytes. */
  public int recordLength() {
    return items.recordLength();
  }

  public List<String> notes() {
    return items.sharing().stream()
        .map(
            names ->
                names
                    + " share their bytes, and every record shows them all. For a table of one"
                    + " kind of record, add --use ITEM --when FIELD=VALUE.")
        .toList();
  }

  /** The file option for a condition such as {@code SEGMENT-ID=C,P} or {@code SEGMENT-ID!=H}. */
  public String match(String condition) {
    String name = condition.replaceFirst("(?s)!?=.*", "");
    if (name.equals(condition)) {
      throw new WidthwiseException("Write --when FIELD=VALUE, not " + Excerpt.of(condition) + ".");
    }
    Column column = column(name);
    if (column.options().stream().anyMatch(option -> option.matches("storage=[pb].*|repeat=.*"))) {
      throw new WidthwiseException(
          "--when compares text, so " + name + " must be one DISPLAY item.");
    }
    String texts = condition.substring(name.length());
    if (!column.type().equals("string")) {
      // A number is stored with its leading zeros.
      int width = column.position().width();
      texts =
          Pattern.compile("\\d+")
              .matcher(texts)
              .replaceAll(
                  digits -> "0".repeat(Math.max(0, width - digits.group().length())) + "$0");
    }
    return "match=\"" + column.position() + texts.replace("\"", "\"\"") + "\"";
  }

  private Column column(String itemName) {
    List<String> known =
        items.all().stream().limit(columns.size()).map(item -> Items.key(item.name())).toList();
    if (!known.contains(Items.key(itemName))) {
      throw Spelling.unknown("item", itemName, known);
    }
    return columns.get(known.indexOf(Items.key(itemName)));
  }
}
