package io.widthwise.rows;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.layout.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SplitsTest {
  @Property(tries = 25, seed = "3")
  void everyFramingGivesTheSameRowsAtEveryOffset(@ForAll long seed) {
    checkEveryOffset(Sample.of(new Random(seed), 3));
  }

  @Property(tries = 25, seed = "4")
  void soDoesASpool(@ForAll long seed) {
    checkEveryOffset(RandomSpool.of(new Random(seed), 8));
  }

  @Property(tries = 100, seed = "5")
  void soDoHeadersFootersAndBlankLines(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    for (int count = random.nextInt(10); count > 0; count--) {
      lines.add(Sample.pick(random, "", " ", "a" + count, "张" + count));
    }
    int header = random.nextInt(3);
    int footer = random.nextInt(4);
    int end = lines.size();
    while (end > 0 && lines.get(end - 1).isBlank()) {
      end--;
    }
    List<String> rows =
        lines.stream()
            .limit(Math.max(0, end - footer))
            .skip(header)
            .filter(line -> !line.isBlank())
            .toList();
    String text = "\uFEFF" + String.join(Sample.pick(random, "\n", "\r\n", "\r"), lines);
    String layout =
        "header.lines=%d footer.lines=%d footer.bytes=3, v 1-".formatted(header, footer);
    Sample sample = new Sample(layout, rows, Rows.bytes(text + "END", "UTF-8"));
    checkEveryOffset(sample);
    for (int size = 1; size < sample.file().length; size++) {
      checkSplitsOf(size, sample);
    }
  }

  @Property(tries = 10, seed = "6")
  void aLongSpoolGivesTheSameRowsWhereverItsSplitsStart(@ForAll long seed) {
    Random random = new Random(seed);
    checkSplitsOf(9_000 + random.nextInt(9_000), RandomSpool.of(random, 12_000));
  }

  @Property(tries = 40, seed = "7")
  void everyFramingGivesTheSameRowsAtAnySplitSize(@ForAll long seed) {
    Random random = new Random(seed);
    checkSplitsOf(1 + random.nextInt(300), Sample.of(random, 12));
  }

  private static void checkEveryOffset(Sample sample) {
    Layout layout = Layout.parse(sample.layout());
    for (int offset = 0; offset <= sample.file().length; offset++) {
      List<String> rows = Rows.read(layout, sample.file(), 0, offset, ReadListener.NONE);
      rows.addAll(
          Rows.read(layout, sample.file(), offset, sample.file().length, ReadListener.NONE));
      assertThat(rows).as("%s split at %d", sample.layout(), offset).isEqualTo(sample.rows());
    }
  }

  private static void checkSplitsOf(int size, Sample sample) {
    Layout layout = Layout.parse(sample.layout());
    List<String> rows = new ArrayList<>();
    for (int from = 0; from < sample.file().length; from += size) {
      rows.addAll(Rows.read(layout, sample.file(), from, from + size, ReadListener.NONE));
    }
    assertThat(rows).as("%s in splits of %d", sample.layout(), size).isEqualTo(sample.rows());
  }
}
