package io.widthwise.reshape.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListGroupTest {
  private record Row(Integer key, String value) {}

  private static final Comparator<String> BY_CODE_POINT =
      Comparator.comparing(text -> text.codePoints().toArray(), Arrays::compare);

  /** Any rows and options, gathered by any tree of tasks, give what plain sorting gives. */
  @Property(tries = 1500, seed = "1")
  void agreesWithSortingHoweverRowsAreSplit(@ForAll long seed) {
    Random random = new Random(seed);
    boolean keyed = random.nextBoolean();
    boolean desc = random.nextBoolean();
    boolean distinct = random.nextBoolean();
    boolean truncate = random.nextBoolean();
    int limit = random.nextBoolean() ? 1 + random.nextInt(30) : Integer.MAX_VALUE;
    int maxBytes = random.nextBoolean() ? 10 + random.nextInt(400) : 1 << 20;
    List<Row> rows = Stream.generate(() -> row(random)).limit(1 + random.nextInt(300)).toList();
    String options =
        "limit=%d max.bytes=%d".formatted(limit, maxBytes)
            + (desc ? " desc" : "")
            + (distinct ? " distinct" : "")
            + (truncate ? " overflow=truncate" : "");

    Comparator<Integer> keys = desc ? Comparator.reverseOrder() : Comparator.naturalOrder();
    Comparator<Row> order =
        keyed
            ? Comparator.comparing(Row::key, Comparator.nullsLast(keys))
                .thenComparing(Row::value, BY_CODE_POINT)
            : Comparator.comparing(Row::value, desc ? BY_CODE_POINT.reversed() : BY_CODE_POINT);
    Stream<String> sorted = rows.stream().sorted(order).map(Row::value);
    List<String> values = (distinct ? sorted.distinct() : sorted).limit(limit).toList();

    Supplier<String> ours = () -> gather(lists(options), rows, keyed, random).text().toString();
    if (!truncate && size(String.join("→", values)) > maxBytes) {
      assertThatThrownBy(ours::get).hasMessageContaining("more than " + maxBytes + " bytes");
    } else {
      assertThat(ours.get()).as(options).isEqualTo(truncated(values, maxBytes));
    }
  }

  /** A window reads its group between rows, and Hive and Pig clear one to use it again. */
  @Property(tries = 30, seed = "2")
  void aDistinctListDropsOnlyRepeatsWheneverItIsReadOrCleared(@ForAll long seed) {
    Random random = new Random(seed);
    Lists lists = lists("distinct");
    ListGroup group = lists.newGroup();
    Set<String> expected = new TreeSet<>();
    for (int round = 0; round < 12; round++) {
      int kinds = 1 + random.nextInt(400);
      // Now and then the values are so long that the group's entries move into blocks.
      String padding = "x".repeat(round == 6 && random.nextInt(10) == 0 ? 50_000 : 0);
      for (int count = 0; count < 2000; count++) {
        String value = random.nextInt(padding.isEmpty() ? kinds : 400) + padding;
        add(lists, new Row(0, value), false, group);
        expected.add(value);
      }
      assertThat(group.text().toString().equals(String.join("→", expected))).isTrue();
      if (random.nextInt(3) == 0) {
        group.clear();
        expected.clear();
      }
    }
  }

  @Test
  void sortsValuesThatAgreeForLong() {
    List<Row> rows =
        IntStream.range(0, 3000).mapToObj(n -> new Row(0, "a".repeat(n * 7 % 3000))).toList();
    assertThat(gather(lists(""), rows, false, new Random(1)).text().toString().split("→"))
        .hasSize(3000)
        .isSorted();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "distinct overflow=truncate"})
  void aVeryLargePartialTravelsCompressed(String options) {
    Lists lists = lists(options);
    ListGroup large = lists.newGroup();
    IntStream.range(0, 20)
        .forEach(n -> add(lists, new Row(n, n + "x".repeat(1 << 20)), true, large));
    Slice partial = large.partial().copy();
    assertThat(partial.length()).isLessThan(1 << 20);
    ListGroup merged = lists.newGroup();
    add(lists, new Row(-1, "first"), true, merged);
    merged.merge(partial);
    assertThat(merged.text().toString().equals("first→" + large.text())).isTrue();
  }

  /** Enough rows that groups keep blocks, are tidied in parts, and merge in both forms. */
  @ParameterizedTest
  @ValueSource(strings = {"max.bytes=70000000", "distinct", "distinct limit=20000", "limit=20000"})
  void aVeryLargeGroupAgreesWithSorting(String options) {
    Random random = new Random(3);
    String padding = "x".repeat(1000);
    List<Row> rows =
        Stream.generate(() -> new Row(random.nextInt(1000), random.nextInt(40_000) + padding))
            .limit(65_000)
            .toList();
    Lists lists = lists(options);
    ListGroup merged = lists.newGroup();
    for (List<Row> share : List.of(rows.subList(0, 5000), rows.subList(5000, rows.size()))) {
      ListGroup group = lists.newGroup();
      share.forEach(row -> add(lists, row, true, group));
      merged.merge(group.partial().copy());
    }

    Stream<String> sorted =
        rows.stream()
            .sorted(Comparator.comparing(Row::key).thenComparing(Row::value))
            .map(Row::value);
    String expected =
        (options.contains("distinct") ? sorted.distinct() : sorted)
            .limit(options.contains("limit") ? 20_000 : rows.size())
            .collect(joining("→"));
    assertThat(merged.text().toString().equals(expected)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "distinct", "max.bytes=100000000"})
  void aGroupStaysSmallOnItsWayToTheLimit(String options) {
    Lists lists = lists(options);
    ListGroup group = lists.newGroup();
    String padding = "x".repeat(10_000);
    assertThatThrownBy(
            () -> {
              for (int n = 0; n < 16_000; n++) {
                add(lists, new Row(0, n + padding), false, group);
                assertThat(group.memory()).isLessThan(20 << 20);
              }
              group.text();
            })
        .hasMessageContaining("Raise max.bytes");
    assertThat(group.memory()).isLessThan(20 << 20);
  }

  @Test
  void aLimitBoundsMemoryEvenWhenEveryRowIsANewBest() {
    Lists lists = lists("desc limit=10");
    ListGroup group = lists.newGroup();
    IntStream.range(0, 200_000).forEach(n -> add(lists, new Row(n, "value"), true, group));
    assertThat(group.memory()).isLessThan(2000);
  }

  @Test
  void aHugeGroupLeavesNothingForTinyOnesToClear() {
    Lists lists = lists("");
    ListGroup group = lists.newGroup();
    IntStream.range(0, 300_000).forEach(n -> add(lists, new Row(n, "value"), true, group));
    assertThat(group.text().length()).isGreaterThan(2_000_000);
    group.clear();
    add(lists, new Row(1, "tiny"), true, group);
    assertThat(group.memory()).isLessThan(200);
    assertThat(group.text().array()).hasSizeLessThan(200).startsWith("tiny".getBytes(UTF_8));
  }

  private static Lists lists(String options) {
    return Lists.ofText("→", ListOptions.forText(options));
  }

  private static Row row(Random random) {
    List<String> parts = List.of("a", "b", "\0", "\1", "～", "😀", "a long shared start ");
    return new Row(
        random.nextInt(9) == 0 ? null : random.nextInt(600) - 300,
        random.ints(random.nextInt(5), 0, parts.size()).mapToObj(parts::get).collect(joining()));
  }

  private static ListGroup gather(Lists lists, List<Row> rows, boolean keyed, Random random) {
    ListGroup group = lists.newGroup();
    if (random.nextInt(5) < 3) {
      rows.forEach(row -> add(lists, row, keyed, group));
      return group;
    }
    int cut = random.nextInt(rows.size() + 1);
    group.merge(gather(lists, rows.subList(cut, rows.size()), keyed, random).partial().copy());
    group.merge(gather(lists, rows.subList(0, cut), keyed, random).partial().copy());
    return group;
  }

  private static void add(Lists lists, Row row, boolean keyed, ListGroup group) {
    Packer out = lists.begin(keyed ? 1 : 0);
    if (keyed) {
      if (row.key() == null) {
        out.putNull();
      } else {
        out.putLong(Kind.INT, row.key());
      }
      lists.endKey();
    }
    if (lists.needsValue(group)) {
      out.putBytes(Kind.STRING, row.value().getBytes(UTF_8), 0, size(row.value()));
      lists.addTo(group);
    }
  }

  private static String truncated(List<String> values, int maxBytes) {
    for (int shown = values.size(); ; shown--) {
      List<String> parts = new ArrayList<>(values.subList(0, shown));
      if (shown < values.size()) {
        parts.add("...(" + (values.size() - shown) + ")");
      }
      if (size(String.join("→", parts)) <= maxBytes) {
        return String.join("→", parts);
      }
    }
  }

  private static int size(String text) {
    return text.getBytes(UTF_8).length;
  }
}
