package io.widthwise.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.benchmark.Lane.Role;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class ReportTest {
  private static final Event SCAN = new Event("scan", "Scan <a> & `b`", null);

  @Test
  void tabulatesSavedTimesAndSaysWhatFallsShort(@TempDir Path folder) throws IOException {
    new SavedTimes(folder).put(outcome());
    List<Outcome> saved = new SavedTimes(folder).of(List.of(new Event("unrun", "", null), SCAN));
    assertThat(MarkdownTable.of(saved).lines().skip(2))
        .containsExactly(
            "| Scan <a> & `b` | 5,000 | 2.00 s | view | 9.00 s | **4.5x** | 4x | 1.25 s |  |",
            "|  |  |  | text | 3.00 s | **1.5x** | 2x, short (our share 25%) |  |  |");
  }

  @Test
  void drawsAWellFormedChart() throws Exception {
    byte[] svg = BarChart.of(List.of(outcome())).getBytes(UTF_8);
    Document chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg));
    assertThat(chart.getDocumentElement().getTextContent())
        .contains("Scan <a> & b", "4.5x", "1.5x");
  }

  private static Outcome outcome() {
    Map<Lane, Double> seconds = new LinkedHashMap<>();
    seconds.put(new Lane(Role.OURS, "ours", 0), 2.0);
    seconds.put(new Lane(Role.STOCK, "view", 4), 9.0);
    seconds.put(new Lane(Role.STOCK, "text", 2), 3.0);
    seconds.put(new Lane(Role.FLOOR, "floor", 0), 1.25);
    return new Outcome(SCAN, 5000, seconds);
  }
}
