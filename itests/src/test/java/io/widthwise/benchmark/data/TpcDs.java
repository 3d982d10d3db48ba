package io.widthwise.benchmark.data;

import static io.trino.tpcds.Table.CUSTOMER;
import static io.trino.tpcds.Table.DATE_DIM;
import static io.trino.tpcds.Table.ITEM;
import static io.trino.tpcds.Table.STORE_SALES;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.column.ColumnType;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.StreamSupport;

/** The first rows of TPC-DS tables, from Trino's port of the TPC's generator. */
public final class TpcDs {
  private TpcDs() {}

  public static Table storeSales(int rows) {
    return table(STORE_SALES, rows, Math.ceil(rows / 2_870_000.0));
  }

  public static Table customer(int rows) {
    return table(CUSTOMER, rows, 1000);
  }

  public static Table dateDim() {
    return table(DATE_DIM, 73_049, 1);
  }

  public static Table item() {
    return table(ITEM, 18_000, 1);
  }

  private static Table table(io.trino.tpcds.Table table, int rows, double scale) {
    Session session = Session.getDefaultSession().withScale(scale).withTable(table);
    return new Table(
        table.getName(),
        rows,
        Arrays.stream(table.getColumns()).map(c -> column(c.getName(), c.getType())).toList(),
        () ->
            StreamSupport.stream(Results.constructResults(table, session).spliterator(), false)
                .limit(rows)
                .map(parentAndChildren -> parentAndChildren.get(0))
                .map(row -> row.stream().map(value -> Objects.toString(value, "")).toList()));
  }

  private static Column column(String name, ColumnType type) {
    int precision = type.getPrecision().orElse(0);
    return switch (type.getBase()) {
      case INTEGER -> new Column(name, "int", 8);
      case IDENTIFIER -> new Column(name, "bigint", 10);
      case DATE -> new Column(name, "date", 10);
      case DECIMAL ->
          new Column(
              name,
              "decimal(%d,%d)".formatted(precision, type.getScale().orElseThrow()),
              precision + "-.".length());
      default -> new Column(name, "string", precision);
    };
  }
}
