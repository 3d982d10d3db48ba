package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.widthwise.harness.Engines;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Project;
import io.widthwise.harness.Result;
import io.widthwise.harness.Shell;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * From copybook to rows, against the JSON that Cobrix publishes for its own test data. Apart from
 * the differences that each test states, ours are flat where its are nested, and blank text is NULL
 * where it says "". Where text redefines a number or spans NUL padding, we keep its control
 * characters, and Cobrix makes spaces of them.
 */
@ParameterizedClass
@ValueSource(strings = {"hive", "pig"})
final class CobrixIT {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private final String engine;
  @AutoClose private final Terminal terminal = new Terminal();

  CobrixIT(String engine) {
    this.engine = engine;
  }

  @BeforeEach
  void needsTheCorpus() {
    assumeTrue(Project.corpus().isPresent(), "-Dwidthwise.corpus names no folder");
  }

  @Test
  void packedNumbersInATableOfVaryingLength() throws IOException {
    assertThat(read("test1", "")).isEqualTo(published("test1"));
  }

  @Test
  void binaryDecimals() throws IOException {
    List<Map<String, String>> rows = read("test3", "");
    assertThat(rows).hasSize(1000);
    assertThat(rows.subList(0, 60)).isEqualTo(published("test3"));
  }

  @Test
  void littleEndianLengthPrefixes() throws IOException {
    List<Map<String, String>> rows = read("test5", "");
    List<Map<String, String>> published = published("test5");
    for (int index = 0; index < published.size(); index++) {
      Map<String, String> row = rows.get(index);
      // Text seen as an unsigned number: past 2^31 Cobrix gives null, and we give the number.
      row.computeIfPresent(
          "taxpayer_num", (name, text) -> Long.parseLong(text) < 1L << 31 ? text : null);
      // A number seen as text: we give letters outside ASCII, and Cobrix spaces for them.
      if ("N".equals(row.get("taxpayer_type"))) {
        for (String overNumber : List.of("taxpayer_str", "contact_person")) {
          row.remove(overNumber);
          published.get(index).remove(overNumber);
        }
      }
    }
    assertThat(rows.subList(0, 60)).isEqualTo(published);
  }

  @Test
  void aHeaderAndAFooter() throws IOException {
    assertThat(read("test13a", "--options 'header.bytes=10 footer.bytes=12'"))
        .containsExactlyInAnyOrderElementsOf(published("test13a"));
  }

  @Test
  void aTableForEachKindOfRecord() throws IOException {
    List<Map<String, String>> published = published("test16");
    List<Map<String, String>> rows = new ArrayList<>();
    for (String kind :
        List.of(
            "COMPANY --when SEGMENT-ID=C",
            "PERSON --when SEGMENT-ID=P",
            "PO-BOX --when SEGMENT-ID=B")) {
      rows.addAll(read("test16", "--use " + kind));
    }
    assertThat(rows).containsExactlyInAnyOrderElementsOf(published).hasSize(50);
  }

  @Test
  void badDigits() throws IOException {
    List<Map<String, String>> published = published("test19");
    // A blank number is NULL here; Cobrix reads this one as zero.
    assertThat(published.get(5).remove("ws_amount_fraction")).isEqualTo("0");
    // Bad digits fail the query here, unless on.error asks for Cobrix's nulls.
    assertThat(read("test19", "--options on.error=null")).isEqualTo(published);
  }

  /** Each row's values by name, with an array's joined by commas, and NULLs left out. */
  private List<Map<String, String>> read(String set, String arguments) {
    Shell ddl =
        terminal.run(
            "cd '%s'; widthwise ddl $(ls | grep -E 'dat$|bin$') --copybook *.cob --table t --as %s %s"
                .formatted(folder(set), engine, arguments));
    assertThat(ddl.status()).as(ddl.errors()).isZero();
    Result result;
    if (engine.equals("pig")) {
      result = Engines.pig().run(ddl.output());
    } else {
      try (Hive hive = Engines.hive()) {
        result = hive.run(ddl.output() + "SELECT * FROM t");
      }
    }
    List<Map<String, String>> rows = new ArrayList<>();
    for (List<String> cells : result.cells()) {
      Map<String, String> row = new LinkedHashMap<>();
      for (int index = 0; index < cells.size(); index++) {
        String column = result.columns().get(index);
        if (cells.get(index) != null) {
          row.put(column.replaceAll("^t\\.|[: ].*", ""), plain(cells.get(index), column));
        }
      }
      row.values().removeIf(String::isEmpty);
      rows.add(row);
    }
    return rows;
  }

  private static String plain(String cell, String column) {
    if (column.contains("decimal")) {
      return new BigDecimal(cell).stripTrailingZeros().toPlainString();
    }
    if (column.matches("\\S+ (array|\\{|bag).*")) {
      return cell.replaceAll("[\\[\\]{}()\"]|\\p{Cntrl}|\\\\u00[01].", "");
    }
    return cell.replaceAll("\\p{Cntrl}", " ").strip();
  }

  private static List<Map<String, String>> published(String set) throws IOException {
    List<Map<String, String>> rows = new ArrayList<>();
    Path json = folder(set).resolve("expected-" + set + ".txt");
    for (JsonNode record :
        JSON.readerFor(JsonNode.class).<JsonNode>readValues(json.toFile()).readAll()) {
      Map<String, String> row = new LinkedHashMap<>();
      flatten("", record, row);
      // Columns that Cobrix adds, which are not in the data.
      row.keySet().removeIf(name -> name.matches("file_id|record_id|record_byte_length|seg_id\\d"));
      row.values().removeIf(String::isEmpty);
      rows.add(row);
    }
    return rows;
  }

  private static void flatten(String name, JsonNode node, Map<String, String> row) {
    if (node.isObject()) {
      node.fields().forEachRemaining(field -> flatten(field.getKey(), field.getValue(), row));
    } else if (node.isArray()) {
      node.forEach(element -> flatten(name, element, row));
    } else {
      String text =
          node.isNumber()
              ? node.decimalValue().stripTrailingZeros().toPlainString()
              : node.asText();
      row.merge(name.toLowerCase(Locale.ROOT), text, (earlier, later) -> earlier + "," + later);
    }
  }

  private static Path folder(String set) {
    return Project.corpus().orElseThrow().resolve("cobrix").resolve(set);
  }
}
