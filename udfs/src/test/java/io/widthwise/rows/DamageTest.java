package io.widthwise.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.widthwise.WidthwiseException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever comes in, what comes out is a value or an error of our own. */
class DamageTest {
  private static final String[] PIECES = {
    ",",
    "\n",
    " ",
    "\"",
    "`",
    "(",
    "#",
    "=",
    "-",
    "+",
    "9",
    "0",
    "99999999999",
    "@record",
    "\u0301",
    " repeat=3",
    " step=9",
    " count=f0",
    " scale=-38",
    " scale=38",
    " format=",
    " format=0.0E0",
    " format=\"yy''D[\"",
    " format=\"yyyy-MM-dd VV\"",
    " locale=ar",
    " null=0",
    " pad=0",
    " trim=none",
    " storage=zoned",
    " storage=packed",
    " storage=binary",
    " unsigned",
    "\ntabs=8\n",
    "\ngaps=blank\n",
    "\nmatch=\"2-3!=a\"\n",
    "\nheader.bytes=4\n",
    "\nfooter.lines=1\n",
    "\nr @record\n",
    "\nb binary 3-\n",
    "\nz int 1-4 storage=zoned\n",
    "\nlate 2-5 trim=left\n"
  };
  private static final byte[] BYTES = {
    0, '\t', '\n', '\r', ' ', '-', '.', 'E', '9', 0x1A, -1, -128, -26
  };

  @Property(tries = 4000, seed = "8")
  void fromADamagedFile(@ForAll long seed) {
    Random random = new Random(seed);
    Sample sample = sampleOf(random);
    String options =
        Sample.pick(random, "", "on.error=skip\n", "on.error=null, why @error, r @record\n");
    String layout = options + sample.layout() + Sample.pick(random, "", "\ngaps=blank", "\ntabs=4");
    assertOwnEnd(layout, () -> Rows.read(layout, damage(sample.file(), random)));
  }

  @Property(tries = 6000, seed = "9")
  void fromADamagedLayout(@ForAll long seed) {
    Random random = new Random(seed);
    Sample sample = sampleOf(random);
    StringBuilder layout = new StringBuilder(sample.layout());
    for (int count = random.nextInt(3); count >= 0; count--) {
      int at = random.nextInt(layout.length() + 1);
      int lineEnd = layout.indexOf("\n", at);
      if (random.nextInt(4) == 0) {
        layout.delete(at, at + 1);
      } else {
        int place = random.nextInt(4) == 0 ? at : lineEnd < 0 ? layout.length() : lineEnd;
        layout.insert(place, Sample.pick(random, PIECES));
      }
    }
    String lenient = "on.error=null\n" + layout;
    assertOwnEnd(lenient, () -> Rows.read(lenient, sample.file()));
  }

  private static Sample sampleOf(Random random) {
    return random.nextInt(3) == 0 ? RandomSpool.of(random, 4) : Sample.of(random, 3);
  }

  private static byte[] damage(byte[] file, Random random) {
    byte[] damaged =
        Arrays.copyOf(file, file.length - random.nextInt(2) * random.nextInt(file.length));
    for (int count = random.nextInt(8); count >= 0; count--) {
      damaged[random.nextInt(damaged.length)] =
          random.nextBoolean() ? (byte) random.nextInt() : BYTES[random.nextInt(BYTES.length)];
    }
    return damaged;
  }

  private static void assertOwnEnd(String layout, Runnable read) {
    Throwable thrown = catchThrowable(read::run);
    if (thrown != null) {
      assertThat(thrown).as(layout).isInstanceOf(WidthwiseException.class);
    }
  }
}
