package io.widthwise.itests.files;

/** A layout with a field of each type, and a file in it, as the writers would write it. */
final class EveryType {
  static final String LAYOUT =
      """
      yes boolean +1, tiny tinyint +5, small smallint +7, whole int +12, big bigint +21
      single float +5, twice double +8, pay decimal(9,2) +9, huge decimal(38,10) +41
      text string +4, short varchar(3) +4, code char(3) +4, born date +11, seen timestamp +24
      raw binary +2, marks int +3 repeat=2, rates decimal(3,1) +4 repeat=2
      """;

  static final String FILE =
      "T -128 -32768 -2147483648 -9223372036854775808  1.5   -0.25  -800.50"
          + " -1234567890123456789012345678.0123456789"
          + "张三  ab  c   1500-03-01 1969-12-31 23:59:58.125 ab  1    1.5-2.0\n"
          + "F"
          + " ".repeat(171)
          + "\n";

  private EveryType() {}
}
