package io.widthwise.cli.ddl;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.layout.FieldType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/** Turns any headings into distinct names that need no quotes in a layout, in Hive or in Pig. */
public final class Names {
  private static final int LONGEST = 100;
  private static final Set<String> RESERVED = reservedWords();

  private final Set<String> taken = new HashSet<>();

  /** A name like the heading, or {@code fallback} if the heading has no Latin letter or digit. */
  public String next(String heading, String fallback) {
    String wanted = safe(heading, fallback);
    String name = wanted;
    for (int copy = 2; !taken.add(name); copy++) {
      name = wanted + (wanted.endsWith("_") ? "" : "_") + copy;
    }
    return name;
  }

  private static String safe(String heading, String fallback) {
    String name =
        Normalizer.normalize(heading, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    if (name.isEmpty()) {
      return fallback;
    }
    name = name.substring(0, Math.min(name.length(), LONGEST));
    if (Character.isDigit(name.charAt(0))) {
      return "c" + name;
    }
    return isSafe(name) ? name : name + "_";
  }

  public static boolean isSafe(String name) {
    return name.matches("[A-Za-z]\\w*")
        && !RESERVED.contains(name.toLowerCase(Locale.ROOT))
        && !FieldType.isTypeWord(name);
  }

  /** The heading's letters and digits if no name can show them, else nothing. */
  static String commentOn(String heading) {
    boolean foreign = heading.codePoints().anyMatch(one -> one > 0x7F && Character.isLetter(one));
    return foreign ? heading.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ").strip() : "";
  }

  private static Set<String> reservedWords() {
    try {
      String words = IOUtils.resourceToString("/io/widthwise/cli/ddl/reserved-words.txt", UTF_8);
      return Set.copyOf(List.of(words.replaceAll("#.*", "").strip().split("\\s+")));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
