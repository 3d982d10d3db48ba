package io.widthwise.cli;

import io.widthwise.cli.engine.Pig;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "pig", description = "Start Pig, local by default, with the jar registered.")
final class PigCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ARG", description = "Pig's own, such as -p NAME=VALUE and a script.")
  private List<String> arguments = List.of();

  @Override
  public Integer call() throws IOException {
    return Pig.openShell(arguments);
  }
}
