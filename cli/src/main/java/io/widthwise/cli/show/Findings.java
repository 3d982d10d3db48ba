package io.widthwise.cli.show;

import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.layout.Position;
import io.widthwise.rows.Fault;
import io.widthwise.rows.ReadListener;
import io.widthwise.rows.RowReader;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What {@code check} finds in one file. Bad records are shown as they come. */
public final class Findings implements ReadListener {
  private final String file;
  private final long mostShown;
  private final Writer out;
  private final Map<Long, String> fieldsByPlace = new HashMap<>();
  private final Map<String, Long> faultsByField = new LinkedHashMap<>();
  private long records;
  private long bad;
  private long unmatched;

  /** What a spool says that its queries selected; negative if it does not say. */
  private long selected = -1;

  public Findings(String file, Layout layout, long mostShown, Writer out) {
    this.file = Texts.harmless(file);
    this.mostShown = mostShown;
    this.out = out;
    for (Field field : layout.fields()) {
      String description = Texts.harmless(field.describe(field.position()));
      for (int element = 0; field.isPositioned() && element < field.places(); element++) {
        fieldsByPlace.putIfAbsent(keyOf(field.position(element)), description);
      }
    }
  }

  private static long keyOf(Position position) {
    return (long) position.start() * Integer.MAX_VALUE + position.end();
  }

  public void add(RowReader rows) throws IOException {
    records++;
    List<Fault> faults = rows.row().faults();
    if (faults.isEmpty()) {
      return;
    }
    for (Fault fault : faults) {
      String field = fieldsByPlace.getOrDefault(keyOf(fault.position()), "outside the fields");
      faultsByField.merge(field, 1L, Long::sum);
    }
    if (++bad <= mostShown) {
      out.write(
          format(
              "%s: record %d, at byte offset %d\n",
              file, records + unmatched, rows.record().offset()));
      out.write(MarkedRecord.draw(rows.row().cutter(), faults) + "\n");
      out.flush();
    }
  }

  @Override
  public void unmatched() {
    unmatched++;
  }

  @Override
  public void rowsSelected(long count) {
    selected = Math.max(selected, 0) + count;
  }

  /** For another thread, to which a count that is a little old will do. */
  public String state() {
    return format("%,d records of %s", records + unmatched, file);
  }

  public void sumUp() throws IOException {
    out.write(format("%s: %,d record%s, %,d bad", file, records, records == 1 ? "" : "s", bad));
    out.write(unmatched > 0 ? format(", and %,d left out by match\n", unmatched) : "\n");
    for (Map.Entry<String, Long> field : faultsByField.entrySet()) {
      out.write(format("  %s: %,d\n", field.getKey(), field.getValue()));
    }
    if (bad > mostShown) {
      out.write(format("  The first %,d are shown. For more, use --show.\n", mostShown));
    }
    if (selected >= 0) {
      String verdict =
          lacksOrAddsRows()
              ? format("but it holds %,d", records + unmatched)
              : "and it holds them all";
      out.write(format("  The spool says that %,d rows were selected, %s.\n", selected, verdict));
    }
    out.flush();
  }

  public boolean isClean() {
    return bad == 0 && !lacksOrAddsRows();
  }

  private boolean lacksOrAddsRows() {
    return selected >= 0 && selected != records + unmatched;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static String format(String form, Object... values) {
    return String.format(Locale.ROOT, form, values);
  }
}
