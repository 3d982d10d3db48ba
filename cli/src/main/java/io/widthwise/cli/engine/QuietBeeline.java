package io.widthwise.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.apache.hive.beeline.BeeLine;

/** The main class of the Hive JVM. Only Beeline itself may print: Tez and Hive go to the log. */
public final class QuietBeeline {
  private QuietBeeline() {}

  public static void main(String[] arguments) throws IOException {
    String logFile = System.getProperty("widthwise.log");
    PrintStream log = new PrintStream(new FileOutputStream(logFile, true), true, UTF_8);
    PrintStream results = System.out;
    PrintStream messages = new PrintStream(new ShortErrors(System.err, log), true, UTF_8);
    System.setOut(log);
    System.setErr(log);
    int status =
        ScriptCall.runEach(
            arguments,
            call -> {
              try (BeeLine beeline = new BeeLine()) {
                beeline.setOutputStream(results);
                beeline.setErrorStream(messages);
                return beeline.begin(call, null);
              }
            });
    if (status != 0) {
      messages.println("The engine's log is in " + logFile);
    }
    System.exit(status);
  }
}
