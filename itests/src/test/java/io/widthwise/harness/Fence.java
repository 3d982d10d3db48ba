package io.widthwise.harness;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A fenced block of a Markdown page: the words after its backquotes, and its text. */
record Fence(int line, String language, List<String> words, String text) {
  private static final Pattern BLOCK =
      Pattern.compile(
          "^( *)```(\\w*) *([^\n]*)\n(.*?)^\\1```$", Pattern.MULTILINE | Pattern.DOTALL);

  static List<Fence> in(String page) {
    return BLOCK
        .matcher(page)
        .results()
        .map(
            block ->
                new Fence(
                    (int) page.substring(0, block.end(2)).lines().count(),
                    block.group(2),
                    List.of(block.group(3).split(" +")),
                    block.group(4).replaceAll("(?m)^" + block.group(1), "")))
        .toList();
  }

  boolean has(String word) {
    return words.contains(word);
  }

  /** The name in {@code file=NAME}. */
  Optional<String> file() {
    return words.stream()
        .filter(word -> word.startsWith("file="))
        .map(word -> word.substring("file=".length()))
        .findFirst();
  }

  boolean isExample() {
    return List.of("sql", "pig", "sh", "shell", "bash").contains(language)
        && !has("fragment")
        && file().isEmpty();
  }

  boolean isOutput() {
    return language.equals("text") && !has("fragment") && file().isEmpty();
  }
}
