package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** How a command ended, and what it printed. */
record Outcome(int status, String output, String errors) {
  static Outcome of(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(words, out, new PrintWriter(err, true));
    return new Outcome(status, out.toString(UTF_8), err.toString());
  }

  /** Runs a command on a temporary file that holds the data. */
  static Outcome on(byte[] data, String command, Object... arguments) {
    try {
      Path file = Files.write(Files.createTempFile("data", ""), data);
      try {
        Outcome raw = of(Stream.concat(Stream.of(command, file), Stream.of(arguments)).toArray());
        String name = file.toString();
        return new Outcome(
            raw.status, raw.output.replace(name, "FILE"), raw.errors.replace(name, "FILE"));
      } finally {
        Files.delete(file);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Outcome on(String data, String command, Object... arguments) {
    return on(data.getBytes(UTF_8), command, arguments);
  }

  String succeeded() {
    assertThat(status).as(errors).isZero();
    return output;
  }

  /** The message of a refusal, which is no stack trace. */
  String refused() {
    assertThat(status).as(output + errors).isEqualTo(2);
    assertThat(errors).startsWith("widthwise: ").doesNotContain("\tat ");
    return errors;
  }

  /** A printed layout on one line, without the blanks that line it up. */
  String layout() {
    return succeeded().strip().replaceAll(" +", " ").replace("\n", ", ");
  }
}
