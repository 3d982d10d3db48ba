package io.widthwise.layout;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The description of a file that reading and writing, in every engine, work from. */
public final class Layout {
  private final FileOptions options;
  private final List<Field> fields;
  private final Map<String, Integer> indexes = new HashMap<>();

  Layout(FileOptions options, List<Field> fields) {
    this.options = options;
    this.fields = Collections.unmodifiableList(fields);
    for (int index = 0; index < fields.size(); index++) {
      String name = fields.get(index).name();
      if (name != null) {
        indexes.put(name.toLowerCase(Locale.ROOT), index);
      }
    }
  }

  public static Layout parse(String text) {
    return parse(text, null);
  }

  /** Reads a layout whose charset may also be set beside it, by its table. */
  public static Layout parse(String text, @Nullable String tableCharset) {
    return new LayoutParser().parse(text, tableCharset);
  }

  /** The same file, with its fields named and typed by an engine. */
  public Layout withFields(List<Field> typed) {
    return new Layout(options, typed);
  }

  /** Holds each field to the rules of its type, once the types are final. */
  public void checkTypes() {
    for (Field field : fields) {
      new FieldRules(field, options).checkType();
      String count = field.options().count();
      if (count != null) {
        Field counter = indexOf(count) < 0 ? field : fields.get(indexOf(count));
        if (counter.isArray() || !counter.isPositioned() || !counter.kind().isInteger()) {
          throw field.mistake("count must name a field of this layout that is one integer.");
        }
      }
    }
  }

  public FileOptions options() {
    return options;
  }

  public List<Field> fields() {
    return fields;
  }

  public boolean hasNames() {
    return !indexes.isEmpty();
  }

  /** The place of the field with this name, in any case; negative if there is none. */
  public int indexOf(String name) {
    return indexes.getOrDefault(name.toLowerCase(Locale.ROOT), -1);
  }

  /** Whether records may hold bytes that are no text. */
  public boolean hasBinaryFields() {
    return fields.stream().anyMatch(Field::isBinary);
  }
}
