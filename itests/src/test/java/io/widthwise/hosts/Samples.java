package io.widthwise.hosts;

/** The files that every host reads and writes. */
final class Samples {
  /** Every host runs in this zone, which is far from UTC and has summer time. */
  static final String ZONE = "-Duser.timezone=America/Los_Angeles";

  static final String TYPES_LAYOUT =
      """
      id int 1-2, flag boolean 4-8, tiny tinyint 10-13, small smallint 15-20, big bigint 22-41
      single float 43-47, twice double 49-55, price decimal(7,2) 57-65
      vast decimal(24,3) 67-92, word string 94-99, short varchar(3) 101-103, code char(2) 105-106
      day date 108-117, moment timestamp 119-141, raw binary 143-144
      """;

  /** As our writer lays it out. The last record has nothing but its id. */
  static final String TYPES =
      """
       1 true   127  32767  9223372036854775807   1.5   -0.25  99999.99  123456789012345678901.125 \
      月亮 up  abc xy 1980-12-17 2021-07-01 23:59:59.125 AB
       2 false -128 -32768 -9223372036854775808 -2.25  1024.5     -0.01                     -1.001 \
      plain  é   zz 1969-12-31 1969-12-31 16:00:00     CD
       3
      """;

  static final String SALES_LAYOUT =
      "shop 1-5, quarter 7-8, amount int 10-12, day date 14-23, tags 25-31, counts 33-37";

  static final String SALES =
      """
      north Q1  10 2024-03-01 a|b     1|2
      north Q2   9 2024-06-01 c       3
      north Q2 100 2024-05-01
      南     Q1   7 1500-02-01 月||d    4|5|6
      """;

  private Samples() {}
}
