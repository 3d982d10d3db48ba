package io.widthwise.layout;

import io.widthwise.syntax.Entry;
import io.widthwise.syntax.Options;
import io.widthwise.syntax.Spelling;
import io.widthwise.syntax.SyntaxException;
import io.widthwise.syntax.Word;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads an entry of the form {@code [name [type]] position [option...]}. */
final class FieldParser {
  private static final List<String> SOURCES =
      Arrays.asList("@record", "@file", "@offset", "@error");
  private static final String FORM = "A field is: name, type, position, options (sal int 59-68).";

  private FieldParser() {}

  static Field parse(Entry entry, @Nullable Field previous) {
    List<Word> words = entry.words();
    int at = 0;
    while (at < words.size() && words.get(at).value() == null && !isPosition(words.get(at))) {
      at++;
    }
    if (at == words.size() || words.get(at).value() != null) {
      throw new SyntaxException(
          "No position. " + FORM + " A value that holds a comma goes in double quotes.");
    }
    if (at > 2) {
      throw new SyntaxException(
          "Too many words before the position. "
              + FORM
              + " A name with spaces goes in backquotes.");
    }
    String name = at > 0 ? nameOf(words.get(0), at == 2) : null;
    FieldType type = at == 2 ? FieldType.parse(words.get(1).text()) : null;
    Options given = optionsOf(words.subList(at + 1, words.size()));
    Word place = words.get(at);
    if (place.text().startsWith("@")) {
      if (name == null || at + 1 < words.size()) {
        throw new SyntaxException("An @ field has a name and no options, as in: raw @record");
      }
      Position whole = Position.WHOLE_RECORD;
      return new Field(entry, name, type, sourceOf(place), whole, new FieldOptions(given, whole));
    }
    Position position = Position.parse(place.text(), following(previous, given));
    return new Field(
        entry, name, type, Source.POSITION, position, new FieldOptions(given, position));
  }

  private static boolean isPosition(Word word) {
    return !word.isQuoted() && (word.text().startsWith("@") || Position.isMeant(word.text()));
  }

  private static String nameOf(Word word, boolean typeFollows) {
    if (!word.isQuoted() && !typeFollows && FieldType.isTypeWord(word.text())) {
      throw new SyntaxException(
          "A type needs a name before it. To use a type word as a name, put it in backquotes.");
    }
    if (word.text().trim().isEmpty()) {
      throw new SyntaxException("A name cannot be empty.");
    }
    return word.text();
  }

  private static Source sourceOf(Word word) {
    if (!SOURCES.contains(word.keyword())) {
      throw Spelling.unknown("position", word.text(), SOURCES);
    }
    return Source.valueOf(word.text().substring(1).toUpperCase(Locale.ROOT));
  }

  private static Options optionsOf(List<Word> words) {
    Options given = new Options("field option", FieldOptions.FORMS);
    for (Word word : words) {
      if (!given.accepts(word.keyword())) {
        if (new Options("", FileOptions.FORMS).accepts(word.keyword())) {
          throw new SyntaxException(
              word.keyword() + " is a file option. Put it in an entry of its own.");
        }
        if (isPosition(word) || words.stream().anyMatch(FieldParser::isPosition)) {
          throw new SyntaxException(
              "Two positions. Write one without spaces (12-21), and a comma between fields.");
        }
        if (FieldType.isTypeWord(word.text())) {
          throw new SyntaxException("The type goes before the position. " + FORM);
        }
      }
      given.add(word);
    }
    return given;
  }

  /**
   * Where {@code +n} starts: after the field before. Arrays that share a step wider than their
   * elements are one repeating group, so there it starts after the first element.
   */
  private static int following(@Nullable Field previous, Options given) {
    if (previous == null) {
      return 0;
    }
    int step = previous.options().step();
    boolean sameGroup =
        previous.isArray()
            && step > previous.position().width()
            && step == given.number("step", 0, 1, Limits.RECORD_BYTES);
    return (sameGroup ? previous.position() : previous.lastPosition()).end();
  }
}
