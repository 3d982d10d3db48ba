package io.widthwise.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.regex.Pattern;

/**
 * Beeline's messages, with the stack traces that Tez packs into a failed query's error cut down to
 * the cause. All else passes at once, because prompts and the echo of typing come this way too.
 */
final class ShortErrors extends OutputStream {
  private static final String START = "Error: Error while ";
  private static final Pattern END = Pattern.compile("\\(state=\\w*,code=-?\\d+\\)\\R\\z");

  private final PrintStream terminal;
  private final PrintStream log;
  private final ByteArrayOutputStream error = new ByteArrayOutputStream();

  ShortErrors(PrintStream terminal, PrintStream log) {
    this.terminal = terminal;
    this.log = log;
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (error.size() == 0 && !new String(bytes, offset, length, UTF_8).startsWith(START)) {
      terminal.write(bytes, offset, length);
      terminal.flush();
      return;
    }
    error.write(bytes, offset, length);
    String text = error.toString(UTF_8);
    if (END.matcher(text).find()) {
      error.reset();
      log.print(text);
      terminal.print(text.contains("\n\tat ") ? "Error: " + Cause.in(text) + "\n" : text);
    }
  }
}
