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
    // The whole heap from the start, so that no side pays for the pages that another then uses.
    host.option("-XX:InitialRAMPercentage=100").option("-XX:+AlwaysPreTouch");
    jvmOptions.forEach(host::option);
    return running.computeIfAbsent(host.toString(), name -> host.start());
  }

  @Override
  public void close() {
    running.values().forEach(EngineProcess::close);
  }
}
