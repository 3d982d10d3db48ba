package io.widthwise.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripTest {
  @Property(tries = 600, seed = "1")
  void whatIsWrittenReadsBack(@ForAll long seed) {
    Sample sample = Sample.of(new Random(seed), 20);
    assertThat(Rows.read(sample.layout(), sample.file()))
        .as(sample.layout())
        .isEqualTo(sample.rows());
  }

  @Property(tries = 12, seed = "2")
  void alsoFromAFileManyTimesTheReadBuffer(@ForAll long seed) {
    Sample sample = Sample.of(new Random(seed), 5_000);
    assertThat(Rows.read(sample.layout(), sample.file()))
        .as(sample.layout())
        .isEqualTo(sample.rows());
  }
}
