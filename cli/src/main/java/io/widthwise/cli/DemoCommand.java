package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.cli.engine.Engine;
import io.widthwise.cli.job.Batch;
import io.widthwise.cli.job.Job;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "demo", description = "Run the three jobs on the examples, in Hive and in Pig.")
final class DemoCommand implements Callable<Integer> {
  private final OutputStream out;
  private final PrintWriter err;

  DemoCommand(OutputStream out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    for (Engine engine : Engine.values()) {
      err.println("Running the three jobs on " + engine.title() + "...");
      try (Batch batch = new Batch(engine);
          Progress progress = new Progress(err, batch::state)) {
        for (Job job : Job.values()) {
          batch.add(job, job.examples(), UTF_8);
        }
        batch.run();
        for (Job job : Job.values()) {
          out.write(("== " + engine.script(job.scriptName()) + " ==\n").getBytes(UTF_8));
          batch.copyResult(job, out);
          out.write('\n');
        }
      }
    }
    return 0;
  }
}
