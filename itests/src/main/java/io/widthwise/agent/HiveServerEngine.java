package io.widthwise.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.beeline.BeeLine;
import org.apache.hive.service.server.HiveServer2;

/** A HiveServer2 on a free loopback port, reached by JDBC and by Beeline. */
public final class HiveServerEngine extends SqlEngine {
  private static final String USER = System.getProperty("user.name");

  private final String url;

  public HiveServerEngine() throws IOException, InterruptedException {
    int port = Ports.free();
    HiveConf conf = new HiveConf();
    conf.set("hive.server2.thrift.bind.host", Ports.LOOPBACK.getHostAddress());
    conf.setInt("hive.server2.thrift.port", port);
    QueryHook.install(conf);
    HiveServer2 server = new HiveServer2();
    server.init(conf);
    server.start();
    Ports.await(port);
    url = "jdbc:hive2://" + Ports.LOOPBACK.getHostAddress() + ":" + port + "/default";
  }

  @Override
  Session open() throws SQLException {
    return new JdbcSession(DriverManager.getConnection(url, USER, ""));
  }

  @Override
  Reply beeline(List<String> arguments) throws IOException {
    List<String> line = new ArrayList<>(Arrays.asList("-u", url, "-n", USER));
    line.addAll(arguments);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();

    int status;
    try (BeeLine beeline = new BeeLine()) {
      beeline.setOutputStream(new PrintStream(output, true, UTF_8.name()));
      beeline.setErrorStream(new PrintStream(errors, true, UTF_8.name()));
      status = beeline.begin(line.toArray(new String[0]), null);
    }
    Reply reply = new Reply();
    reply.print(output.toString(UTF_8.name()));
    QueryHook.moveTo(reply);
    if (status != 0) {
      reply.fail(errors.toString(UTF_8.name()));
    }
    return reply;
  }
}
