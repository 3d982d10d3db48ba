package io.widthwise.hosts;

import io.widthwise.harness.EngineProcess;
import io.widthwise.harness.Host;
import io.widthwise.harness.Hosts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;

/** A Hive with no server, and so no Beeline, that talks to a separate metastore. */
abstract class DriverSuite extends SqlSuite {
  @AutoClose private final EngineProcess metastore = Hosts.startMetastore();

  abstract Host host(EngineProcess runningMetastore);

  @Override
  final Host host() {
    return host(metastore);
  }

  @Override
  void runScript(Path script, Map<String, Object> variables) throws IOException {
    hive().run(filledIn(script, variables));
  }
}
