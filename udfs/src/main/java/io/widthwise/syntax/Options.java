package io.widthwise.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Flags and {@code key=value} pairs, checked against those that their place accepts. */
public final class Options {
  private enum Form {
    FLAG,
    ONCE,
    REPEATED
  }

  private final String kind;
  private final Map<String, Form> accepted = new LinkedHashMap<>();
  private final Map<String, List<String>> given = new HashMap<>();

  /**
   * Starts an empty set that accepts these options: {@code "trim"} is a flag, {@code "limit="}
   * takes a value, and {@code "null=..."} may be given more than once.
   *
   * @param kind what messages call one, such as "field option"
   */
  public Options(String kind, String... forms) {
    this.kind = kind;
    for (String form : forms) {
      int equals = form.indexOf('=');
      if (equals < 0) {
        accepted.put(form, Form.FLAG);
      } else {
        accepted.put(form.substring(0, equals), form.endsWith("...") ? Form.REPEATED : Form.ONCE);
      }
    }
  }

  /** Reads a function's {@code options} argument. */
  public static Options parse(String text, String... forms) {
    Options options = new Options("option", forms);
    for (Entry entry : Tokenizer.entries(text)) {
      entry.words().forEach(options::add);
    }
    return options;
  }

  public boolean accepts(String key) {
    return accepted.containsKey(key);
  }

  public void add(Word word) {
    String key = word.keyword();
    Form form = accepted.get(key);
    if (form == null) {
      throw Spelling.unknown(kind, word.text(), accepted.keySet());
    }
    String value = word.value();
    if (form == Form.FLAG && value != null) {
      throw new SyntaxException("The " + kind + " " + key + " takes no value.");
    }
    if (form != Form.FLAG && value == null) {
      throw new SyntaxException("The " + kind + " " + key + " needs a value: " + key + "=...");
    }
    if (form != Form.REPEATED && has(key)) {
      throw new SyntaxException("The " + kind + " " + key + " is given twice.");
    }
    given.computeIfAbsent(key, unused -> new ArrayList<>()).add(value == null ? "" : value);
  }

  public boolean has(String key) {
    return given.containsKey(key);
  }

  public List<String> all(String key) {
    return Collections.unmodifiableList(given.getOrDefault(key, Collections.emptyList()));
  }

  public @Nullable String text(String key) {
    return has(key) ? all(key).get(0) : null;
  }

  /** A whole number from {@code min} to {@code max}. */
  public int number(String key, int otherwise, int min, int max) {
    String text = text(key);
    if (text == null) {
      return otherwise;
    }
    if (text.matches("[+-]?[0-9]{1,18}")) {
      long number = Long.parseLong(text);
      if (number >= min && number <= max) {
        return (int) number;
      }
    }
    throw SyntaxException.invalid(
        key, text, "Expected a whole number from " + min + " to " + max + ".");
  }

  /** One of the enum's constants, named in any case. */
  public <E extends Enum<E>> E choice(String key, E otherwise) {
    E[] constants = otherwise.getDeclaringClass().getEnumConstants();
    String[] names = new String[constants.length];
    Arrays.setAll(names, i -> constants[i].name().toLowerCase(Locale.ROOT));
    String text = text(key);
    if (text == null) {
      return otherwise;
    }
    int index = Arrays.asList(names).indexOf(text.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw Spelling.unknown("value of " + key, text, Arrays.asList(names));
    }
    return constants[index];
  }
}
