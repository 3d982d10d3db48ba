package io.widthwise.hosts;

import io.widthwise.harness.Host;

class Hive40IT extends SqlSuite {
  @Override
  Host host() {
    return Host.hive();
  }
}
