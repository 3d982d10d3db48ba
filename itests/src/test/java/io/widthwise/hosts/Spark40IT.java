package io.widthwise.hosts;

import io.widthwise.harness.Host;
import io.widthwise.harness.Hosts;

class Spark40IT extends SparkSuite {
  @Override
  Host host() {
    return Hosts.spark40().withoutJar();
  }
}
