package io.widthwise.syntax;

import io.widthwise.Excerpt;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** Refuses an unknown word by naming the nearest known one. */
public final class Spelling {
  private static final int LONGEST_COMPARED = 40;
  private static final int MOST_LISTED = 20;

  private Spelling() {}

  /** The error for {@code word}, which is no {@code kind} among {@code known}. */
  public static SyntaxException unknown(String kind, String word, Collection<String> known) {
    String typed =
        word.substring(0, Math.min(word.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    String nearest = Collections.min(known, Comparator.comparingInt(k -> distance(typed, k)));
    String list = known.size() <= MOST_LISTED ? " Known: " + String.join(", ", known) + "." : "";
    return new SyntaxException(
        "Unknown " + kind + " " + Excerpt.of(word) + ". Did you mean \"" + nearest + "\"?" + list,
        "Unknown " + kind + "." + list);
  }

  /** Levenshtein's distance, except that a word and its own prefix are next to each other. */
  private static int distance(String left, String right) {
    if (left.startsWith(right) || right.startsWith(left)) {
      return Math.min(2, Math.abs(left.length() - right.length()));
    }
    int[] costs = new int[right.length() + 1];
    for (int j = 0; j < costs.length; j++) {
      costs[j] = j;
    }
    for (int i = 0; i < left.length(); i++) {
      int diagonal = costs[0]++;
      for (int j = 1; j < costs.length; j++) {
        int replace = diagonal + (left.charAt(i) == right.charAt(j - 1) ? 0 : 1);
        diagonal = costs[j];
        costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
      }
    }
    return costs[right.length()];
  }
}
