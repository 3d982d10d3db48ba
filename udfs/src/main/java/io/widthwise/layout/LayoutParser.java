package io.widthwise.layout;

import io.widthwise.syntax.Entry;
import io.widthwise.syntax.Options;
import io.widthwise.syntax.SyntaxException;
import io.widthwise.syntax.Tokenizer;
import io.widthwise.syntax.Word;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a layout's text, entry by entry. */
final class LayoutParser {
  private final Options fileOptions = new Options("file option", FileOptions.FORMS);
  private final List<Field> fields = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private @Nullable Field lastPositioned;
  private long values;

  Layout parse(String text, @Nullable String tableCharset) {
    if (text.length() > Limits.LAYOUT_BYTES
        || text.getBytes(StandardCharsets.UTF_8).length > Limits.LAYOUT_BYTES) {
      throw new SyntaxException("A layout is at most 1 MiB. Is this the data file instead?");
    }
    for (Entry entry : Tokenizer.entries(text)) {
      try {
        if (entry.words().stream().allMatch(word -> word.value() != null)) {
          entry.words().forEach(this::addFileOption);
        } else {
          addField(FieldParser.parse(entry, lastPositioned));
        }
      } catch (SyntaxException e) {
        throw e.in(entry);
      }
    }
    if (fields.isEmpty()) {
      throw new SyntaxException("The layout has no fields. Write them as: id int 1-5, name 7-16");
    }
    FileOptions options = new FileOptions(fileOptions, tableCharset);
    for (Field field : fields) {
      new FieldRules(field, options).checkPlace();
    }
    return new Layout(options, fields);
  }

  private void addFileOption(Word word) {
    if (new Options("", FieldOptions.FORMS).accepts(word.keyword())) {
      throw new SyntaxException(
          word.keyword() + " is a field option. Put it after a position, with no comma between.");
    }
    fileOptions.add(word);
  }

  private void addField(Field field) {
    String name = field.name();
    if (!fields.isEmpty() && (name == null) != (fields.get(0).name() == null)) {
      throw new SyntaxException("Either every field has a name or none has.");
    }
    if (name != null && !names.add(name.toLowerCase(Locale.ROOT))) {
      throw new SyntaxException("An earlier field has this name.");
    }
    values += field.places();
    if (fields.size() == Limits.FIELDS || values > Limits.VALUES) {
      throw new SyntaxException(
          "A layout has at most 10,000 fields, and 1,000,000 values with its repeats. Use repeat"
              + " for a run of like fields, or leave out those that are not needed.");
    }
    fields.add(field);
    if (field.isPositioned()) {
      lastPositioned = field;
    }
  }
}
