package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Bench;
import io.widthwise.benchmark.Event;
import io.widthwise.benchmark.HiveTrack;
import io.widthwise.benchmark.Race;
import io.widthwise.benchmark.data.Column;
import io.widthwise.benchmark.data.FixedFile;
import io.widthwise.benchmark.data.TpcDs;
import java.util.List;

/** Scans and joins of TPC-DS tables in Hive. */
final class TpcDsRaces {
  private static final String SALES_BY_STORE =
      "SELECT ss_store_sk, sum(ss_quantity), sum(ss_net_paid) FROM %s GROUP BY ss_store_sk";
  private static final String CUSTOMERS_BY_YEAR =
      """
      SELECT c_birth_year, count(*), max(c_last_name) FROM %s
      WHERE c_preferred_cust_flag = 'Y' AND c_last_name <> '' GROUP BY c_birth_year
      """;

  /** After query 3: November's sales of some makers' brands, year by year. */
  private static final String BRANDS =
      """
      SELECT d_year, i_brand_id, sum(ss_ext_sales_price) AS sales
      FROM %s JOIN %s ON ss_sold_date_sk = d_date_sk JOIN %s ON ss_item_sk = i_item_sk
      WHERE i_manufact_id BETWEEN 120 AND 140 AND d_moy = 11
      GROUP BY d_year, i_brand_id ORDER BY d_year, sales DESC, i_brand_id LIMIT 100
      """;

  /** After query 34: the customers behind the tickets with many bulk purchases. */
  private static final String TICKETS =
      """
      SELECT c_last_name, c_birth_year, ss_ticket_number, items
      FROM (SELECT ss_ticket_number, ss_customer_sk, count(*) AS items FROM %s
            WHERE ss_quantity > 90 GROUP BY ss_ticket_number, ss_customer_sk) tickets
      JOIN %s ON ss_customer_sk = c_customer_sk
      WHERE items >= 2 AND c_last_name <> ''
      ORDER BY items DESC, ss_ticket_number, c_last_name LIMIT 100
      """;

  private TpcDsRaces() {}

  static List<Event> list() {
    return List.of(
        new Event(
            "hive-sales-few",
            "Hive: group `store_sales`, 3 columns",
            bench -> scan(bench, SALES_BY_STORE, sales(bench))),
        new Event(
            "hive-sales-all",
            "Hive: group `store_sales`, all 23 columns",
            bench -> scanAll(bench, sales(bench), "ss_store_sk")),
        new Event(
            "hive-customer-few",
            "Hive: group `customer`, 3 columns",
            bench -> scan(bench, CUSTOMERS_BY_YEAR, customers(bench))),
        new Event(
            "hive-customer-all",
            "Hive: group `customer`, all 18 columns",
            bench -> scanAll(bench, customers(bench), "c_birth_month")),
        new Event(
            "hive-join-brands",
            "Hive: join `store_sales`, `date_dim`, `item`",
            bench ->
                join(
                    bench,
                    BRANDS,
                    sales(bench),
                    FixedFile.of(TpcDs.dateDim()),
                    FixedFile.of(TpcDs.item()))),
        new Event(
            "hive-join-tickets",
            "Hive: join `store_sales`, `customer`",
            bench -> join(bench, TICKETS, sales(bench), FixedFile.of(TpcDs.customer(100_000)))));
  }

  static FixedFile sales(Bench bench) {
    return FixedFile.of(TpcDs.storeSales(bench.rows(2_800_000)));
  }

  private static FixedFile customers(Bench bench) {
    return FixedFile.of(TpcDs.customer(bench.rows(2_000_000)));
  }

  private static Race scanAll(Bench bench, FixedFile file, String key) {
    String aggregates = file.each(TpcDsRaces::aggregate, ", ");
    return scan(bench, "SELECT " + key + ", " + aggregates + " FROM %s GROUP BY " + key, file);
  }

  /** A blank is NULL to us and empty to the view. The length of neither adds to a sum. */
  private static String aggregate(Column column) {
    return (column.isText() ? "coalesce(sum(octet_length(%s)), 0)" : "sum(%s)")
        .formatted(column.name());
  }

  private static Race scan(Bench bench, String query, FixedFile file) {
    return new Scan(bench.hive(), query, file)
        .againstSubstr(3)
        .againstDelimited(2)
        .withFloor()
        .withLimit()
        .race();
  }

  private static Race join(Bench bench, String query, FixedFile... files) {
    HiveTrack hive = bench.hive();
    // Hive plans by the size of the files, which differs. These give every side the same plan.
    hive.run(
        """
        SET hive.auto.convert.join.noconditionaltask.size=200000000;
        SET hive.tez.dynamic.semijoin.reduction=false
        """);
    return new Scan(hive, query, files).againstSubstr(1).againstDelimited(1).withLimit().race();
  }
}
