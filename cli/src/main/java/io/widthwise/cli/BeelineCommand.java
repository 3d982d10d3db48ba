package io.widthwise.cli;

import io.widthwise.cli.engine.Hive;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "beeline",
    description = "Start Beeline on an embedded Hive that has the jar and the functions.")
final class BeelineCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "ARG",
      description = "Beeline's own, such as -e SQL or -f FILE. With -u URL it uses that server.")
  private List<String> arguments = List.of();

  @Override
  public Integer call() throws IOException {
    return Hive.openShell(arguments);
  }
}
