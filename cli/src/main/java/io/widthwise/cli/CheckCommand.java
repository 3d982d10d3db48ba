package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.cli.show.Findings;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Count a file's records and show the bad ones.")
final class CheckCommand implements Callable<Integer> {
  private final Writer out;
  private final PrintWriter err;
  @Mixin private Input input = new Input();

  @Option(
      names = "--show",
      paramLabel = "N",
      description = "The most bad records to show for each file. Default: ${DEFAULT-VALUE}.")
  private long show = 20;

  CheckCommand(OutputStream out, PrintWriter err) {
    this.out = new OutputStreamWriter(out, UTF_8);
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    Layout layout = input.layout();
    boolean clean = true;
    for (Path file : input.files()) {
      Findings findings = new Findings(file.toString(), layout, show, out);
      try (Progress progress = new Progress(err, findings::state)) {
        // Whatever the layout's on.error says, only this mode finds every fault.
        Input.forEachRow(file, layout, OnError.NULL, findings, findings::add);
      }
      findings.sumUp();
      clean &= findings.isClean();
    }
    return clean ? 0 : 1;
  }
}
