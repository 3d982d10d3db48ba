package io.widthwise.reshape.pivot;

import io.widthwise.Excerpt;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.NameList;
import io.widthwise.reshape.packed.Literals;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.syntax.SyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code columns} argument of a pivot: which keys it takes, and what their fields are called.
 */
public final class Columns {
  static final int MAX_COUNT = 10_000;
  private static final Pattern UNFIT_FOR_NAME =
      Pattern.compile("[^\\p{L}\\p{Nd}_]|[^\\x00-\\uFFFF]");

  private final NameList keys;
  private final List<String> names = new ArrayList<>();

  public Columns(String text) {
    keys = new NameList(text);
    if (keys.size() > MAX_COUNT) {
      throw new SyntaxException(
          "Cannot pivot into " + keys.size() + " columns: the limit is " + MAX_COUNT + ".");
    }
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < keys.size(); i++) {
      String name = name(keys.text(i), keys.alias(i));
      if (!taken.add(name.toLowerCase(Locale.ROOT))) {
        throw new SyntaxException(
            "Duplicate pivot column "
                + Excerpt.of(name)
                + ". List each key once, and tell names apart with KEY as NAME.");
      }
      names.add(name);
    }
  }

  private static String name(String key, @Nullable String alias) {
    if (alias != null && UNFIT_FOR_NAME.matcher(alias).find()) {
      throw SyntaxException.invalid("column name", alias, "Use letters, digits and underscores.");
    }
    if (alias == null && key.isEmpty()) {
      throw new SyntaxException("The empty key needs a name: \"\" as NAME.");
    }
    return alias == null ? UNFIT_FOR_NAME.matcher(key).replaceAll("_") : alias;
  }

  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  /** The column of each key, read as this type and packed without its spelling. */
  Map<Slice, Integer> index(Type keyType) {
    Map<Slice, Integer> index = new HashMap<>();
    Packer key = new Packer();
    for (int i = 0; i < keys.size(); i++) {
      key.release();
      Literals.pack("pivot key", keys.text(i), keyType, key);
      key.dropSpelling(0);
      if (index.put(key.view(new Slice()).copy(), i) != null) {
        throw new SyntaxException(
            "Duplicate pivot column: the key " + Excerpt.of(keys.text(i)) + " is listed twice.");
      }
    }
    return index;
  }
}
