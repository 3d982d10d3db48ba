package io.widthwise.hosts;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import io.widthwise.harness.Hosts;

class Hive41IT extends DriverSuite {
  @Override
  Host host(EngineProcess metastore) {
    return Hosts.hive41(metastore);
  }
}
