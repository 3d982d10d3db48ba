package io.widthwise.agent;

import java.io.IOException;
import java.util.List;

/** Runs a server's own main class, such as the metastore's or the mini cluster's. */
public final class Service implements Engine {
  @Override
  public Reply answer(Request request) throws IOException, InterruptedException {
    List<String> arguments = request.arguments();
    String[] commandLine = arguments.subList(2, arguments.size()).toArray(new String[0]);
    new Thread(() -> run(arguments.get(1), commandLine)).start();
    Ports.await(Integer.parseInt(arguments.get(0)));
    return new Reply();
  }

  private static void run(String mainClass, String[] commandLine) {
    try {
      Class.forName(mainClass).getMethod("main", String[].class).invoke(null, (Object) commandLine);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
