package io.widthwise.benchmark.data;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.SplittableRandom;

/** A mainframe file: fixed records of EBCDIC text and of zoned, packed and binary numbers. */
public final class Ledger {
  public static final String COPYBOOK =
      """
             01 ENTRY-RECORD.
                05 ACCOUNT  PIC 9(8).
                05 HOLDER   PIC X(20).
                05 REGION   PIC X(4).
                05 BRANCH   PIC S9(4) COMP.
                05 ENTRIES  PIC S9(9) COMP.
                05 BALANCE  PIC S9(9)V99 COMP-3.
                05 INTEREST PIC S9(5)V99 COMP-3.
      """;

  public static final String LAYOUT =
      """
      charset=IBM037 records=fixed record.length=48
      account  int           1-8   storage=zoned
      holder   string        9-28
      region   string        29-32
      branch   int           33-34 storage=binary
      entries  int           35-38 storage=binary
      balance  decimal(11,2) 39-44 storage=packed scale=2
      interest decimal(7,2)  45-48 storage=packed scale=2
      """;

  private static final Charset EBCDIC = Charset.forName("IBM037");
  private static final String[] REGIONS = {"EAST", "WEST", "MID ", "FAR "};

  private Ledger() {}

  public static Path in(DataCache data, int rows) {
    return data.folderOfOne(
        "ledger-" + rows,
        "data",
        file -> {
          DataOutputStream out = new DataOutputStream(file);
          SplittableRandom random = new SplittableRandom(1);
          for (int row = 0; row < rows; row++) {
            String holder = "HOLDER " + random.nextInt(1_000_000);
            String text = digits(row % 100_000_000, 8) + holder + " ".repeat(20 - holder.length());
            out.write((text + REGIONS[random.nextInt(REGIONS.length)]).getBytes(EBCDIC));
            out.writeShort(random.nextInt(25));
            out.writeInt(random.nextInt(100_000));
            writePacked(random.nextInt(-1_000_000, 900_000_000), 11, out);
            writePacked(random.nextInt(-10_000, 1_000_000), 7, out);
          }
        });
  }

  private static void writePacked(int number, int digits, DataOutputStream out) throws IOException {
    out.write(HexFormat.of().parseHex(digits(Math.abs(number), digits) + (number < 0 ? "d" : "c")));
  }

  private static String digits(int number, int count) {
    String text = Integer.toString(number);
    return "0".repeat(count - text.length()) + text;
  }
}
