package io.widthwise.syntax;

import io.widthwise.Excerpt;
import io.widthwise.WidthwiseException;

/**
 * A mistake in a layout or in a function's options. It keeps the offending text apart from the
 * explanation, because the text of a file that a server read on a user's behalf must not be shown.
 */
public final class SyntaxException extends WidthwiseException {
  private static final long serialVersionUID = 1L;

  private final String withoutText;

  /** A mistake whose explanation quotes nothing that the user wrote. */
  public SyntaxException(String problem) {
    this(problem, problem);
  }

  public SyntaxException(String message, String withoutText) {
    super(message);
    this.withoutText = withoutText;
  }

  /** A mistake told as {@code Invalid SUBJECT: "TEXT". ADVICE}. */
  public static SyntaxException invalid(String subject, String text, String advice) {
    return new SyntaxException(
        "Invalid " + subject + ": " + Excerpt.of(text) + ". " + advice,
        "Invalid " + subject + ". " + advice);
  }

  public String withoutText() {
    return withoutText;
  }

  /** The same mistake, for a reader who does not know yet that it is a layout's. */
  public WidthwiseException inLayout() {
    return new WidthwiseException("Invalid layout. " + getMessage());
  }

  /** The same mistake, placed in the entry that holds it. */
  public SyntaxException in(Entry entry) {
    String line = "Line " + entry.line();
    return new SyntaxException(
        line + ", entry " + Excerpt.of(entry.text()) + ": " + getMessage(),
        line + ": " + withoutText);
  }
}
