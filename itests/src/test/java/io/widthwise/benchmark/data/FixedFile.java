package io.widthwise.benchmark.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * A table as a fixed-width file, with a blank between fields. It is written by this class and not
 * by Widthwise, so that the answers are an independent check.
 */
public record FixedFile(Table table, Charset charset, String unit, Framing framing) {
  private static final int SPOOL_PAGE = 50_000;

  public enum Framing {
    LINES,
    GZIP,
    FIXED,
    RDW,
    SPOOL
  }

  /** Lines of UTF-8, whose positions count characters. */
  public static FixedFile of(Table table) {
    return new FixedFile(table, UTF_8, "chars", Framing.LINES);
  }

  public FixedFile counting(String newUnit, Charset newCharset) {
    return new FixedFile(table, newCharset, newUnit, framing);
  }

  public FixedFile framed(Framing newFraming) {
    return new FixedFile(table, charset, unit, newFraming);
  }

  public int start(Column column) {
    return 1
        + table.columns().stream().takeWhile(c -> c != column).mapToInt(c -> c.width() + 1).sum();
  }

  public String range(Column column) {
    return start(column) + "-" + (start(column) + column.width() - 1);
  }

  public int width() {
    return table.columns().stream().mapToInt(column -> column.width() + 1).sum() - 1;
  }

  /** The bytes of a line of ASCII with its line break. */
  public int recordLength() {
    return width() + 1;
  }

  public String layout() {
    String records =
        switch (framing) {
          case LINES, GZIP -> "lines";
          case FIXED -> "fixed record.length=" + width();
          case RDW -> "rdw";
          case SPOOL -> "spool";
        };
    return "charset=%s unit=%s records=%s, ".formatted(charset, unit, records)
        + each(column -> column.name() + " " + column.type() + " " + range(column), ", ");
  }

  public String each(Function<Column, String> text, String separator) {
    return table.columns().stream().map(text).collect(joining(separator));
  }

  /** The folder that holds the file. */
  public Path in(DataCache data) {
    String name = String.join("-", table.id(), charset.name(), unit, framing.name());
    return data.folderOfOne(
        name.toLowerCase(Locale.ROOT),
        framing == Framing.GZIP ? "data.gz" : "data",
        out -> {
          try (OutputStream file = framing == Framing.GZIP ? new GZIPOutputStream(out) : out;
              Stream<List<String>> rows = table.readFrom(data)) {
            write(rows.iterator(), new DataOutputStream(file));
          }
        });
  }

  private void write(Iterator<List<String>> rows, DataOutputStream out) throws IOException {
    for (int count = 0; rows.hasNext(); count++) {
      if (framing == Framing.SPOOL && count % SPOOL_PAGE == 0) {
        out.writeBytes("\n" + each(column -> padded(column.name(), column), " ") + "\n");
        out.writeBytes(each(column -> "-".repeat(column.width()), " ") + "\n");
      }
      byte[] record = line(rows.next()).getBytes(charset);
      if (framing == Framing.RDW) {
        out.writeInt((record.length + Integer.BYTES) << Short.SIZE);
      }
      out.write(record);
      if (framing != Framing.FIXED && framing != Framing.RDW) {
        out.write('\n');
      }
    }
    if (framing == Framing.SPOOL) {
      out.writeBytes("\n" + table.rows() + " rows selected.\n");
    }
  }

  private String line(List<String> values) {
    StringBuilder line = new StringBuilder();
    for (int at = 0; at < values.size(); at++) {
      line.append(at == 0 ? "" : " ").append(padded(values.get(at), table.columns().get(at)));
    }
    return line.toString();
  }

  private String padded(String value, Column column) {
    long used =
        switch (unit) {
          case "bytes" -> value.getBytes(charset).length;
          case "columns" -> value.length() + value.chars().filter(Character::isIdeographic).count();
          default -> value.length();
        };
    String padding = " ".repeat(column.width() - (int) used);
    return column.isNumber() ? padding + value : value + padding;
  }
}
