package io.widthwise.cli.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A layout that has been worked out.
 *
 * @param notes what the user should know about the guesses behind it
 */
public record Draft(String fileOptions, List<Column> columns, List<String> notes) {
  /** The layout's text, with its names, types and positions lined up. */
  public List<String> lines() {
    String form =
        "%-"
            + widest(Column::name)
            + "s %-"
            + widest(Column::type)
            + "s %-"
            + widest(column -> column.position().toString())
            + "s %s";
    List<String> lines = new ArrayList<>(List.of(fileOptions.strip()));
    for (Column column : columns) {
      List<String> words = new ArrayList<>(column.options());
      if (!column.comment().isEmpty()) {
        words.add("# " + column.comment());
      }
      String rest = String.join(" ", words);
      lines.add(String.format(form, column.name(), column.type(), column.position(), rest).strip());
    }
    return lines;
  }

  public String text() {
    return String.join("\n", lines()) + "\n";
  }

  private int widest(Function<Column, String> part) {
    return columns.stream().map(part).mapToInt(String::length).max().orElse(1);
  }
}
