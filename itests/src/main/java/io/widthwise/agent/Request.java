package io.widthwise.agent;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** What a test asks of an engine. */
public final class Request implements Serializable {
  private static final long serialVersionUID = 1;

  /** Each constant says what its arguments are. */
  public enum Kind {
    /** Run a statement: the session's name, the SQL. The first use of a name opens the session. */
    SQL,
    /** End a session: its name. */
    CLOSE,
    /** Run Beeline or Pig's own main class: its command line. */
    CLIENT,
    /** Compute the last alias of a Pig script: the script. */
    ROWS,
    /** Compile a Pig script and describe its last alias: the script. */
    SCHEMA,
    /** Start a server: the port that it opens last, its main class, its command line. */
    SERVE
  }

  private final Kind kind;
  private final List<String> arguments;

  public Request(Kind kind, List<String> arguments) {
    this.kind = kind;
    this.arguments = new ArrayList<>(arguments);
  }

  Kind kind() {
    return kind;
  }

  List<String> arguments() {
    return arguments;
  }
}
