package io.widthwise.fields;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellWidthTest {
  @Test
  void agreesWithUnicodeOnEveryCharacterThatTakesRoom() {
    IntStream wrong =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(UCharacter::isDefined)
            .filter(character -> CellWidth.of(character) > 0)
            .filter(character -> isWide(character) != (CellWidth.of(character) == 2));
    assertThat(wrong).isEmpty();
  }

  @Test
  void marksTakeNoRoom() {
    assertThat("e\u0301\u200D月ｱ".codePoints().map(CellWidth::of)).containsExactly(1, 0, 0, 2, 1);
  }

  private static boolean isWide(int character) {
    int width = UCharacter.getIntPropertyValue(character, UProperty.EAST_ASIAN_WIDTH);
    return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH;
  }
}
