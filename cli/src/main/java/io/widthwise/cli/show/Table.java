package io.widthwise.cli.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.layout.Field;
import io.widthwise.rows.RowDecoder;
import io.widthwise.values.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** Rows for people, a page at a time, so that columns fit their values and memory stays small. */
public final class Table implements RowPrinter {
  private static final int PAGE_ROWS = 1000;
  private static final int PAGE_CHARACTERS = 1 << 20;

  private final List<Field> fields;
  private final OutputStream out;
  private final String[] headings;
  private final List<String[]> page = new ArrayList<>();
  private long characters;
  private boolean started;

  public Table(List<Field> fields, OutputStream out) {
    this.fields = fields;
    this.out = out;
    headings =
        fields.stream()
            .map(
                field ->
                    Texts.harmless(Objects.toString(field.name(), field.position().toString())))
            .toArray(String[]::new);
  }

  @Override
  public void print(RowDecoder row) throws IOException {
    String[] cells = new String[fields.size()];
    for (int index = 0; index < cells.length; index++) {
      Value value = row.value(index);
      cells[index] = value.isNull() ? "NULL" : Texts.harmless(Texts.of(value, fields.get(index)));
      characters += cells[index].length();
    }
    page.add(cells);
    if (page.size() == PAGE_ROWS || characters > PAGE_CHARACTERS) {
      printPage();
    }
  }

  private void printPage() throws IOException {
    int[] widths = Arrays.stream(headings).mapToInt(Texts::cells).toArray();
    for (String[] cells : page) {
      Arrays.setAll(widths, index -> Math.max(widths[index], Texts.cells(cells[index])));
    }
    printLine(headings, widths);
    printLine(Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new), widths);
    for (String[] cells : page) {
      printLine(cells, widths);
    }
    page.clear();
    characters = 0;
    started = true;
  }

  private void printLine(String[] cells, int[] widths) throws IOException {
    StringJoiner line = new StringJoiner("  ");
    for (int index = 0; index < cells.length; index++) {
      String padding = Texts.padding(cells[index], widths[index]);
      boolean number = fields.get(index).kind().isNumber() && !fields.get(index).isArray();
      line.add(number ? padding + cells[index] : cells[index] + padding);
    }
    out.write((line.toString().stripTrailing() + "\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    if (!page.isEmpty() || !started) {
      printPage();
    }
  }
}
