package io.widthwise.benchmark;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The engines that races run on. Each starts when first needed and then stays warm. */
final class Venues implements AutoCloseable {
  private final List<String> jvmOptions;
  private final Map<String, EngineProcess> running = new HashMap<>();

  Venues(List<String> jvmOptions) {
    this.jvmOptions = jvmOptions;
  }

  EngineProcess of(Host host) {
    jvmOptions.forEach(host::option);
    return running.computeIfAbsent(host.toString(), name -> host.start());
  }

  @Override
  public void close() {
    running.values().forEach(EngineProcess::close);
  }
}
