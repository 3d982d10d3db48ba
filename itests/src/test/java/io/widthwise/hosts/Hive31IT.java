package io.widthwise.hosts;

import io.widthwise.harness.Host;
import io.widthwise.harness.Hosts;

class Hive31IT extends SqlSuite {
  @Override
  Host host() {
    return Hosts.hive31();
  }
}
