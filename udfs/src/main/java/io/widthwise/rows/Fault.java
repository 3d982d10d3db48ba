package io.widthwise.rows;

import io.widthwise.BadValue;
import io.widthwise.Excerpt;
import io.widthwise.layout.Position;

/** What is wrong with a record, and where. */
public final class Fault {
  private final String file;
  private final long offset;
  private final String subject;
  private final Position position;
  private final String found;
  private final BadValue problem;

  /** The offset is negative where the engine, and not our reader, found the record. */
  Fault(
      String file, long offset, String subject, Position position, String found, BadValue problem) {
    this.file = file;
    this.offset = offset;
    this.subject = subject;
    this.position = position;
    this.found = found;
    this.problem = problem;
  }

  public long offset() {
    return offset;
  }

  /** The part of the record that is at fault. */
  public Position position() {
    return position;
  }

  /** The field, what it holds, what was expected and the likely mend. */
  public String reason() {
    String holds = found.isEmpty() ? "" : " holds " + Excerpt.of(found);
    String mend = problem.mend().isEmpty() ? "" : " " + problem.mend();
    return subject + holds + ": expected " + problem.expected() + "." + mend;
  }

  public String message() {
    String place = offset < 0 ? "" : " at byte offset " + offset;
    return "Bad record in " + file + place + ": " + reason();
  }
}
