package io.widthwise.hosts;

import io.widthwise.harness.Host;
import io.widthwise.harness.Hosts;

class Pig17IT extends PigSuite {
  @Override
  Host host() {
    return Hosts.pig17();
  }
}
