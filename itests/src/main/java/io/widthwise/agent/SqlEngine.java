package io.widthwise.agent;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A host that speaks Hive's SQL in sessions. */
abstract class SqlEngine implements Engine {
  /** Holds settings, temporary functions and added jars. */
  interface Session {
    Reply run(String statement) throws Exception;

    void close() throws Exception;
  }

  private final Map<String, Session> sessions = new HashMap<>();

  abstract Session open() throws Exception;

  Reply beeline(List<String> arguments) throws Exception {
    throw new UnsupportedOperationException("This host has no server for Beeline to connect to");
  }

  @Override
  public final Reply answer(Request request) throws Exception {
    List<String> arguments = request.arguments();
    switch (request.kind()) {
      case SQL:
        return session(arguments.get(0)).run(arguments.get(1));
      case CLOSE:
        session(arguments.get(0)).close();
        sessions.remove(arguments.get(0));
        return new Reply();
      case CLIENT:
        return beeline(arguments);
      default:
        throw new IllegalArgumentException("Not a request for SQL: " + request.kind());
    }
  }

  private Session session(String name) throws Exception {
    Session session = sessions.get(name);
    if (session == null) {
      session = open();
      sessions.put(name, session);
    }
    return session;
  }
}
