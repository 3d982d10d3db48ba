package io.widthwise.cli.engine;

import java.io.IOException;
import java.util.List;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.pig.PigRunner;

/** The main class of the Pig JVM. Pig reports errors only by logging, so it shows those alone. */
public final class QuietPig {
  private static final List<String> REPORTERS =
      List.of(
          "org.apache.pig.Main",
          "org.apache.pig.tools.grunt",
          "org.apache.hadoop.mapred.LocalJobRunner",
          "org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob");

  private QuietPig() {}

  public static void main(String[] arguments) throws IOException {
    for (String reporter : REPORTERS) {
      Logger.getLogger(reporter).setLevel(Level.INFO);
      Logger.getLogger(reporter).addAppender(new Errors());
    }
    System.exit(ScriptCall.runEach(arguments, call -> PigRunner.run(call, null).getReturnCode()));
  }

  private static final class Errors extends AppenderSkeleton {
    @Override
    protected void append(LoggingEvent event) {
      // A failed task or submission is not logged as an error, but it alone holds the cause.
      String[] trace = event.getThrowableStrRep();
      if (trace != null) {
        System.err.println("ERROR: " + Cause.in("Error: " + String.join("\n", trace)));
      } else if (event.getLevel().isGreaterOrEqual(Level.ERROR)) {
        System.err.println(event.getRenderedMessage());
      }
    }

    @Override
    public boolean requiresLayout() {
      return false;
    }

    @Override
    public void close() {}
  }
}
