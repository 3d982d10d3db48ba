package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.cli.engine.Engine;
import io.widthwise.cli.job.Batch;
import io.widthwise.cli.job.Job;
import io.widthwise.cli.job.OutputFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Run one job on your own files.")
final class RunCommand implements Callable<Integer> {
  private final OutputStream out;
  private final PrintWriter err;

  @Parameters(index = "0", paramLabel = "JOB", description = "${COMPLETION-CANDIDATES}")
  private Job job = Job.DEPT_SALARIES;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Files or folders. For dept-salaries: the departments, then the employees.")
  private List<Path> inputs = List.of();

  @Option(names = "--engine", paramLabel = "hive|pig", description = "Default: hive.")
  private Engine engine = Engine.HIVE;

  @Option(names = "--charset", paramLabel = "C", description = "Of the inputs. Default: UTF-8.")
  private Charset charset = UTF_8;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "A new folder for the result. Default: standard output.")
  private @Nullable Path output;

  RunCommand(OutputStream out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    try (OutputFolder folder = output == null ? null : new OutputFolder(output);
        Batch batch = new Batch(engine);
        Progress progress = new Progress(err, batch::state)) {
      batch.add(job, inputs, charset);
      err.println("Running " + job + " on " + engine.title() + "...");
      batch.run();
      if (folder == null) {
        batch.copyResult(job, out);
      } else {
        folder.fill(part -> batch.copyResult(job, part));
        err.println("Wrote " + output);
      }
    }
    return 0;
  }
}
