package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import io.widthwise.hadoop.LayoutFile;
import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.rows.RowDecoder;
import io.widthwise.syntax.SyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;

/**
 * The layout of a table's or a partition's files, bound to the table's columns. A partition shows
 * the table's columns too, so that Hive never converts between the two by position.
 */
final class TableLayout {
  /** A layout's text and where it came from. */
  private static final class Text {
    final String url;
    final String charset;
    final String text;

    Text(UnaryOperator<String> setting, Configuration conf) {
      String inline = setting.apply(TableSettings.LAYOUT);
      url = setting.apply(TableSettings.LAYOUT_URL);
      charset = setting.apply(TableSettings.ENCODING);
      if (inline.isEmpty() == url.isEmpty()) {
        throw new WidthwiseException(
            "Give either layout or layout.url, as in"
                + " WITH SERDEPROPERTIES ('layout' = 'id int 1-5, name 7-16').");
      }
      text = url.isEmpty() ? inline : LayoutFile.read(url, conf);
    }

    Layout parse() {
      return told(() -> Layout.parse(text, charset.isEmpty() ? null : charset));
    }

    <T> T told(Supplier<T> step) {
      try {
        return step.get();
      } catch (SyntaxException e) {
        throw url.isEmpty() ? e.inLayout() : LayoutFile.invalid(url, e);
      }
    }
  }

  private final Text source;
  private final List<Column> columns;
  private final int[] fields;
  private final Layout layout;

  TableLayout(TableSettings settings, Configuration conf) {
    Refusals.checkNoSkipping(settings);
    boolean current = settings.isCurrent();
    source = new Text(settings::ofFiles, conf);
    Layout parsed = source.parse();
    List<Column> declared = Column.declared(settings);
    if (declared.isEmpty()) {
      Text own = current ? source : new Text(settings::ofTable, conf);
      columns = own.told(() -> Column.derived(current ? parsed : own.parse()));
    } else {
      columns = declared;
    }
    fields = fieldsOf(parsed, columns, current);
    layout = source.told(() -> bind(parsed, columns, fields, current));
  }

  private static int[] fieldsOf(Layout layout, List<Column> columns, boolean current) {
    int count = layout.fields().size();
    // The columns of INSERT OVERWRITE DIRECTORY have no names of their own.
    boolean byOrder =
        !layout.hasNames() || columns.stream().allMatch(one -> one.name().matches("_col\\d+"));
    if (byOrder && current && count != columns.size()) {
      throw new WidthwiseException(
          "The table has "
              + columns.size()
              + " columns, but its layout has "
              + count
              + " fields to match them by order"
              + (count < columns.size() ? ": none is left for " + columns.get(count).name() : "")
              + ".");
    }
    int[] fields = new int[columns.size()];
    for (int column = 0; column < fields.length; column++) {
      String name = columns.get(column).name();
      fields[column] = byOrder ? (column < count ? column : -1) : layout.indexOf(name);
      if (fields[column] < 0 && current) {
        throw new WidthwiseException(
            "Column " + name + " has no field in the layout. Add one of that name.");
      }
    }
    return fields;
  }

  private static Layout bind(Layout layout, List<Column> columns, int[] fields, boolean current) {
    List<Field> typed = new ArrayList<>(layout.fields());
    for (int column = 0; column < fields.length; column++) {
      if (fields[column] >= 0) {
        typed.set(fields[column], columns.get(column).bind(typed.get(fields[column]), current));
      }
    }
    Layout bound = layout.withFields(typed);
    RowDecoder.check(bound);
    return bound;
  }

  Layout layout() {
    return layout;
  }

  List<Column> columns() {
    return columns;
  }

  /** The place in the layout of a column's field; negative if an older layout has none. */
  int fieldOf(int column) {
    return fields[column];
  }

  /** Runs a step that may find a mistake in the layout, and tells that as its source allows. */
  <T> T told(Supplier<T> step) {
    return source.told(step);
  }

  /** Whether the other makes the same rows of any file. */
  boolean readsAs(TableLayout other) {
    return identity().equals(other.identity());
  }

  private List<String> identity() {
    return Arrays.asList(source.text, source.charset, columns.toString());
  }
}
