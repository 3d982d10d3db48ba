package io.widthwise.rows;

import io.widthwise.fields.Cutter;
import io.widthwise.layout.Encoding;
import io.widthwise.layout.Field;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import io.widthwise.layout.Source;
import io.widthwise.records.RawRecord;
import io.widthwise.values.Codecs;
import io.widthwise.values.Value;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Makes a row of a record. A field is converted when its value is first asked for. */
public final class RowDecoder {
  private static final int MOST_REASONS = 5;

  private final Layout layout;
  private final String file;
  private final Encoding encoding;
  private final OnError onError;
  private final ReadListener listener;
  private final Cutter cutter;
  private final Faults faults;
  private final MatchFilter matches;
  private final RecordChecks checks;
  private final FieldReader[] readers;
  private final Value[] values;

  /** For each field, the number of the record that its value is of. */
  private final long[] convertedAt;

  private RawRecord record = new RawRecord();
  private long recordNumber;

  /** Whether the record's fields cannot be trusted to be in their places. */
  private boolean displaced;

  /**
   * @param encoding the layout's, with the file's byte order
   * @param onError the layout's, unless the caller wants to see every fault
   */
  public RowDecoder(
      Layout layout, String file, Encoding encoding, OnError onError, ReadListener listener) {
    layout.checkTypes();
    this.layout = layout;
    this.file = file;
    this.encoding = encoding;
    this.onError = onError;
    this.listener = listener;
    cutter = new Cutter(layout.options(), encoding, layout.hasBinaryFields());
    faults = new Faults(file, layout.options(), onError, cutter, listener);
    matches = new MatchFilter(layout.options().matches(), cutter, faults);
    checks = new RecordChecks(layout, cutter, faults);
    convertedAt = new long[layout.fields().size()];
    values = new Value[convertedAt.length];
    Arrays.setAll(values, index -> new Value());
    readers = layout.fields().stream().map(this::readerOf).toArray(FieldReader[]::new);
  }

  /** Refuses a layout, now that its types are final, that no file could be read with. */
  public static void check(Layout layout) {
    layout.checkTypes();
    layout.fields().forEach(field -> Codecs.of(field, layout.options()));
  }

  private FieldReader readerOf(Field field) {
    switch (field.source()) {
      case RECORD:
        boolean allText = !layout.hasBinaryFields();
        return new RecordTextReader(field, () -> record, encoding, cutter, faults, allText);
      case FILE:
        return value -> {
          if (value.isNull()) {
            value.setString(file);
          }
        };
      case OFFSET:
        return value -> value.setNumber(record.offset());
      case ERROR:
        return this::readError;
      default:
        return positionedReaderOf(field);
    }
  }

  private FieldReader positionedReaderOf(Field field) {
    CellReader cells = new CellReader(field, layout.options(), cutter, faults);
    if (!field.isArray()) {
      return cells.at(field.position());
    }
    String count = field.options().count();
    int counter = count == null ? -1 : layout.indexOf(count);
    return new ArrayReader(
        field,
        cells,
        faults,
        counter < 0 ? null : layout.fields().get(counter),
        () -> value(counter));
  }

  /** Moves to a record; false if it makes no row, through {@code match} or {@code skip}. */
  public boolean load(RawRecord raw) {
    if (record != raw) {
      record = raw;
    }
    recordNumber++;
    cutter.load(raw);
    faults.clear();
    // A cut record may have lost the very text that is matched.
    if (raw.damage() == null && !matches.keeps()) {
      listener.unmatched();
      return false;
    }
    checks.run(raw);
    displaced = !faults.found().isEmpty();
    if (onError == OnError.SKIP && !faults().isEmpty()) {
      listener.skipped(faults.found().get(0));
      return false;
    }
    return true;
  }

  /** The value of a field, by its place in the layout, until the next record. */
  public Value value(int field) {
    Value value = values[field];
    if (convertedAt[field] != recordNumber) {
      convertedAt[field] = recordNumber;
      if (displaced && layout.fields().get(field).isPositioned()) {
        value.setNull();
      } else {
        readers[field].read(value);
      }
    }
    return value;
  }

  /** All that is wrong with the record, for which every field is converted. */
  public List<Fault> faults() {
    for (int field = 0; field < values.length; field++) {
      if (layout.fields().get(field).source() != Source.ERROR) {
        value(field);
      }
    }
    return faults.found();
  }

  private void readError(Value value) {
    if (faults().isEmpty()) {
      value.setNull();
    } else {
      // Faults are found in the order in which a query asks for fields, which must not show.
      value.setString(
          faults.found().stream()
              .sorted(
                  Comparator.comparing((Fault fault) -> fault.position().start())
                      .thenComparing(Fault::reason))
              .limit(MOST_REASONS)
              .map(Fault::reason)
              .collect(Collectors.joining(" ")));
    }
  }

  /** The cutter of the current record, for showing it. */
  public Cutter cutter() {
    return cutter;
  }
}
