package io.widthwise.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class RefereeTest {
  @Test
  void acceptsTheSameLinesInAnyOrderAndAnyFloor() {
    Race race = Race.of(2, says("a", "b")).against("stock", 2, says("b", "a")).floor(says());
    assertThat(Referee.compare(race)).hasSize(3);
  }

  @Test
  void refusesAnswersThatDifferOrAreEmpty() {
    assertThatThrownBy(() -> Referee.compare(Race.of(1, says("a")).against("view", 2, says("b"))))
        .hasMessageContaining("against that of view");
    assertThatThrownBy(() -> Referee.compare(Race.of(1, says("a")).limit(says("a", "a"))))
        .hasMessageContaining("against that of ORC");
    assertThatThrownBy(() -> Referee.compare(Race.of(1, says()).against("view", 2, says())))
        .hasMessageContaining("not to be empty");
  }

  @Test
  void takesTheMedian() {
    assertThat(Referee.median(List.of(9.0, 1.0, 2.0))).isEqualTo(2);
    assertThat(Referee.median(List.of(9.0, 1.0, 2.0, 3.0))).isEqualTo(2.5);
  }

  private static Entrant says(String... lines) {
    return () -> () -> List.of(lines);
  }
}
