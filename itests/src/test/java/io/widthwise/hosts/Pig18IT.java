package io.widthwise.hosts;

import io.widthwise.harness.Host;

class Pig18IT extends PigSuite {
  @Override
  Host host() {
    return Host.pig();
  }
}
