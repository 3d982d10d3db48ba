package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.fields.Cutter;
import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.OnError;
import io.widthwise.layout.Position;
import io.widthwise.layout.Storage;
import io.widthwise.records.RawRecord;
import io.widthwise.values.ValueText;
import java.util.ArrayList;
import java.util.List;

/** Gives the current record's bad values their place and a mend, and does what on.error says. */
final class Faults {
  private final String file;
  private final FileOptions options;
  private final OnError onError;
  private final Cutter cutter;
  private final ReadListener listener;
  private final List<Fault> found = new ArrayList<>();

  Faults(String file, FileOptions options, OnError onError, Cutter cutter, ReadListener listener) {
    this.file = file;
    this.options = options;
    this.onError = onError;
    this.cutter = cutter;
    this.listener = listener;
  }

  void clear() {
    if (!found.isEmpty()) {
      found.clear();
    }
  }

  List<Fault> found() {
    return found;
  }

  void inField(Field field, Position position, BadValue problem) {
    boolean hex = field.isBinary() && field.options().storage() != Storage.TEXT;
    add(field.describe(position), position, hex ? hexAt(position) : cutter.show(position), problem);
  }

  void inText(String subject, Position position, BadValue problem) {
    add(subject + " (" + position + ")", position, cutter.show(position), problem);
  }

  void inRecord(BadValue problem) {
    add("the record", Position.WHOLE_RECORD, "", problem);
  }

  private void add(String subject, Position position, String text, BadValue problem) {
    BadValue mended =
        problem.mend().isEmpty() ? new BadValue(problem.expected(), mendFor(position)) : problem;
    Fault fault = new Fault(file, cutter.record().offset(), subject, position, text, mended);
    if (onError == OnError.FAIL) {
      throw new BadRecordException(fault);
    }
    found.add(fault);
    if (onError == OnError.NULL) {
      listener.nulled(fault);
    }
  }

  /** The likeliest reason why a value is not where the layout says, from the record around it. */
  private String mendFor(Position position) {
    RawRecord record = cutter.record();
    boolean foreignBefore =
        !record.isAscii() && record.foreignStart() - record.start() < position.end();
    if (foreignBefore
        && options.encoding().isAsciiCompatible()
        && !options.encoding().isSingleByte()) {
      return cutter.unitMend();
    }
    if (options.leavesTabsOpen() && record.mayHaveTabs()) {
      return RecordChecks.TAB_MEND;
    }
    if (record.offset() >= 0 && record.offset() <= 4 && options.hasLines()) {
      return "If this line is a heading, set header.lines; otherwise check the position and type.";
    }
    return "Check the position and type. If this text means NULL, say so with null=.";
  }

  private String hexAt(Position position) {
    RawRecord record = cutter.record();
    int end = Math.min(record.end(), record.start() + position.end());
    return "0x" + ValueText.hex(record.bytes(), record.start() + position.start(), end);
  }
}
