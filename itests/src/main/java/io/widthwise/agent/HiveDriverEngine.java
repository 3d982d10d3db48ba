package io.widthwise.agent;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.thrift.ThriftFormatter;

/**
 * Hive's compiler and Tez with no server before them, for versions whose server is not published.
 */
public final class HiveDriverEngine extends SqlEngine {
  @Override
  Session open() {
    HiveConf conf = new HiveConf(SessionState.class);
    QueryHook.install(conf);
    conf.set(SerDeUtils.LIST_SINK_OUTPUT_FORMATTER, ThriftFormatter.class.getName());
    conf.setInt(SerDeUtils.LIST_SINK_OUTPUT_PROTOCOL, 9);
    SessionState state = new SessionState(conf);
    state.out = new SessionStream(System.err);
    state.err = state.out;
    SessionState.start(state);
    return new Session() {
      @Override
      public Reply run(String statement) throws Exception {
        SessionState.setCurrentSessionState(state);
        return execute(statement, conf);
      }

      @Override
      public void close() throws IOException {
        state.close();
      }
    };
  }

  private static Reply execute(String statement, HiveConf conf) throws Exception {
    String[] words = statement.split("\\s+", -1);
    Reply reply = new Reply();
    try (CommandProcessor processor = CommandProcessorFactory.get(words, conf)) {
      if (processor instanceof IDriver) {
        processor.run(statement);
        fetch((IDriver) processor, reply);
      } else {
        processor.run(statement.substring(words[0].length()).trim());
      }
    }
    QueryHook.moveTo(reply);
    return reply;
  }

  private static void fetch(IDriver driver, Reply reply) throws IOException {
    if (driver.getSchema() != null && driver.getSchema().isSetFieldSchemas()) {
      driver.getSchema().getFieldSchemas().forEach(c -> reply.addColumn(c.getName(), c.getType()));
    }
    List<Object> rows = new ArrayList<>();
    while (driver.getResults(rows)) {
      for (Object row : rows) {
        reply.addRow(Arrays.asList(row instanceof Object[] ? (Object[]) row : new Object[] {row}));
      }
      rows.clear();
    }
  }
}
