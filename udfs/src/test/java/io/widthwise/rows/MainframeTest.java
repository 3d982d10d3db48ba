package io.widthwise.rows;

import static io.widthwise.rows.Rows.assertRefused;
import static io.widthwise.rows.Rows.hex;
import static io.widthwise.rows.Rows.read;
import static io.widthwise.rows.Rows.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainframeTest {
  @ParameterizedTest
  @CsvSource({
    "IBM037, storage=packed, 12345C, 12345",
    "IBM037, storage=packed, 00012D, -12",
    "IBM037, storage=packed unsigned, 012F, 12",
    "IBM037, storage=packed, 4040, ~",
    "IBM037, storage=packed null=-1, 001D, ~",
    "IBM037, storage=zoned, F0F1D2, -12",
    "IBM273, storage=zoned, F1C0, 10",
    "IBM037, storage=zoned unsigned, F0F7, 7",
    "US-ASCII, storage=zoned, 30314B, -12",
    "US-ASCII, storage=zoned, 317B, 10",
    "IBM037, storage=binary, FFFE, -2",
    "IBM037, storage=binary unsigned, FFFE, 65534",
    "IBM037, storage=binary, 4040, 16448",
    "IBM037, storage=binary unsigned, FFFFFFFFFFFFFFFF, 18446744073709551615"
  })
  void readsAndWritesTheSameBytes(String charset, String options, String bytes, String value) {
    String layout = layout(charset, options, bytes.length() / 2);
    assertThat(read(layout, hex(bytes))).containsExactly(value);
    assertThat(write(layout, value)).asHexString().isEqualTo(bytes);
  }

  @ParameterizedTest
  @CsvSource({
    "IBM037, storage=packed, 012B, -12",
    "IBM037, storage=packed, 0000, ~",
    "IBM037, storage=zoned, D1F2, -12",
    "IBM037, storage=zoned, 40F2, 2",
    "US-ASCII, storage=zoned, 3172, -12"
  })
  void readsOtherSpellings(String charset, String options, String bytes, String value) {
    assertThat(read(layout(charset, options, 2), hex(bytes))).containsExactly(value);
  }

  @ParameterizedTest
  @CsvSource({
    "storage=packed, 1A2C, 0x1A2C",
    "storage=packed, 1234, sign",
    "storage=packed unsigned, 123D, not negative",
    "storage=zoned, C1C2, zoned",
    "storage=zoned, F140, zoned",
    "storage=zoned, F1FA, zoned"
  })
  void aBadDigitOrSignIsABadRecord(String options, String bytes, String words) {
    assertRefused(layout("IBM037", options, 2), hex(bytes), "field v", words);
    assertThat(read("on.error=null," + layout("IBM037", options, 2), hex(bytes)))
        .containsExactly("~");
  }

  @Test
  void aRecordMayEndBeforeANumberButNotInsideIt() {
    String layout = "records=rdw charset=IBM037, k 1, v int 2-3 storage=binary";
    assertThat(read(layout, hex("00050000 81"))).containsExactly("a|~");
    assertRefused(layout, hex("00060000 8100"), "ends inside");
  }

  @Test
  void refusesWhatDoesNotFit() {
    for (String storage : List.of("zoned", "packed", "binary")) {
      String layout = layout("IBM037", "storage=" + storage, 1);
      assertThatThrownBy(() -> write(layout, "128")).hasMessageContaining("fits 1 bytes");
    }
    assertThatThrownBy(() -> write(layout("IBM037", "storage=binary", 1), "~"))
        .hasMessageContaining("null=");
  }

  @Property(tries = 20, seed = "7")
  void everyStorageHoldsEveryPrecision(@ForAll long seed) {
    Random random = new Random(seed);
    for (int precision = 1; precision <= 38; precision++) {
      BigInteger most = BigInteger.TEN.pow(precision).subtract(BigInteger.ONE);
      int scale = random.nextInt(precision + 1);
      String[] rows =
          List.of(most, most.negate(), BigInteger.ZERO, new BigInteger(130, random).mod(most))
              .stream()
              .map(digits -> new BigDecimal(digits, scale).toPlainString())
              .toArray(String[]::new);
      int[] widths = {precision, precision / 2 + 1, most.bitLength() / 8 + 1};
      String[] storages = {"zoned", "packed", "binary"};
      for (int index = 0; index < storages.length; index++) {
        String layout =
            "records=rdw charset=%s, v decimal(%d,%d) +%d scale=%d storage=%s"
                .formatted(
                    random.nextBoolean() ? "IBM037" : "US-ASCII",
                    precision,
                    scale,
                    widths[index],
                    scale,
                    storages[index]);
        assertThat(read(layout, write(layout, rows))).as(layout).containsExactly(rows);
      }
    }
  }

  private static String layout(String charset, String options, int width) {
    return "records=fixed record.length=%d charset=%s, v decimal(20,0) +%d %s"
        .formatted(width, charset, width, options);
  }
}
