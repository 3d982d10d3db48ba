package io.widthwise.cli.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A shipped script and its parameters. The values are of our making and need no quotes. */
public record ScriptCall(String script, Map<String, String> parameters) {
  /** Ends one call's arguments, so that several calls can share one start of an engine. */
  private static final String END = "--end-of-call";

  List<String> arguments(String parameterFlag) {
    List<String> arguments = new ArrayList<>();
    parameters.forEach(
        (name, value) -> arguments.addAll(List.of(parameterFlag, name + "=" + value)));
    arguments.addAll(List.of("-f", Installation.file(script).toString(), END));
    return arguments;
  }

  /** In the engine's JVM: makes each call in turn until one fails, and gives its exit status. */
  static int runEach(String[] arguments, Program program) throws IOException {
    List<String> rest = List.of(arguments);
    int status;
    do {
      int end = rest.contains(END) ? rest.indexOf(END) : rest.size();
      status = program.run(rest.subList(0, end).toArray(String[]::new));
      rest = rest.subList(Math.min(end + 1, rest.size()), rest.size());
    } while (status == 0 && !rest.isEmpty());
    return status;
  }

  interface Program {
    int run(String[] arguments) throws IOException;
  }
}
