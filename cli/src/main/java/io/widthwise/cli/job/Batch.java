package io.widthwise.cli.job;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.engine.Engine;
import io.widthwise.cli.engine.ScriptCall;
import io.widthwise.cli.files.InputFiles;
import io.widthwise.cli.files.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Jobs that run in one start of an engine. The engine works in a scratch folder and sees only names
 * of our making, so nothing in a user's path can act as a quote, a variable, a list or a glob.
 */
public final class Batch implements AutoCloseable {
  private final Engine engine;
  private final Scratch scratch = new Scratch();
  private final StagedInputs staged = new StagedInputs(scratch.path());
  private final List<ScriptCall> calls = new ArrayList<>();
  private volatile String state = "preparing the input";

  public Batch(Engine engine) throws IOException {
    this.engine = engine;
  }

  /** Gives each of the job's inputs one path, and the last of them all that remain. */
  public void add(Job job, List<Path> paths, Charset charset) throws IOException {
    List<String> inputs = job.inputs();
    if (paths.size() < inputs.size()) {
      throw new WidthwiseException(
          job + " needs " + inputs.size() + " inputs: " + String.join(", then ", inputs) + ".");
    }
    Map<String, String> parameters = new LinkedHashMap<>();
    for (int index = 0; index < inputs.size(); index++) {
      int end = index == inputs.size() - 1 ? paths.size() : index + 1;
      parameters.put(inputs.get(index), staged.folderOf(paths.subList(index, end), charset));
    }
    parameters.put("output", outputOf(job));
    String script = engine.script(job.scriptName());
    calls.add(new ScriptCall(script, parameters));
  }

  public void run() throws IOException {
    state = engine.title() + " is working";
    try {
      engine.run(calls, scratch, staged.bytes());
    } catch (WidthwiseException failure) {
      throw new WidthwiseException(staged.restoreNames(String.valueOf(failure.getMessage())));
    }
    state = "copying the result";
  }

  public String state() {
    return state;
  }

  public void copyResult(Job job, OutputStream out) throws IOException {
    for (Path part : InputFiles.under(scratch.path().resolve(outputOf(job)))) {
      Files.copy(part, out);
    }
  }

  private static String outputOf(Job job) {
    return "output/" + job.scriptName();
  }

  @Override
  public void close() {
    scratch.close();
  }
}
