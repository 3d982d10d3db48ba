package io.widthwise.benchmark;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import java.util.ArrayList;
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

  /** With the whole heap from the start, so that no side pays for pages that another then uses. */
  static Venues forTiming(List<String> jvmOptions) {
    List<String> options = new ArrayList<>(jvmOptions);
    options.addAll(0, List.of("-XX:InitialRAMPercentage=100", "-XX:+AlwaysPreTouch"));
    return new Venues(options);
  }

  EngineProcess of(Host host) {
    // A smaller heap brings bursts of full collections, which slow the stock ways most.
    host.option("-Xmx2g");
    jvmOptions.forEach(host::option);
    return running.computeIfAbsent(host.toString(), name -> host.start());
  }

  @Override
  public void close() {
    running.values().forEach(EngineProcess::close);
  }
}
