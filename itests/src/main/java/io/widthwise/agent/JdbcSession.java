package io.widthwise.agent;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One connection to HiveServer2. */
final class JdbcSession implements SqlEngine.Session {
  private final Connection connection;

  JdbcSession(Connection connection) {
    this.connection = connection;
  }

  @Override
  public Reply run(String sql) {

    Reply reply = new Reply();
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        copy(statement.getResultSet(), reply);
      }
    } catch (SQLException e) {
      reply.fail(String.valueOf(e.getMessage()));
    }
    QueryHook.moveTo(reply);
    return reply;
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private static void copy(ResultSet results, Reply reply) throws SQLException {
    ResultSetMetaData columns = results.getMetaData();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      String type = columns.getColumnTypeName(column);
      if (columns.getColumnType(column) == Types.DECIMAL) {
        type += "(" + columns.getPrecision(column) + "," + columns.getScale(column) + ")";
      }
      reply.addColumn(columns.getColumnName(column), type);
    }
    while (results.next()) {
      List<@Nullable String> row = new ArrayList<>();
      for (int column = 1; column <= columns.getColumnCount(); column++) {
        row.add(results.getString(column));
      }
      reply.addRow(row);
    }
  }
}
