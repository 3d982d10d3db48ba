package io.widthwise.cli.copybook;

import static java.util.stream.Collectors.joining;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.ddl.Sample;
import io.widthwise.cli.files.Compression;
import io.widthwise.cli.files.DataFile;
import io.widthwise.layout.FileOptions;
import io.widthwise.records.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** Finds how a file's records are set apart, which no copybook says. */
public final class Framing {
  private static final List<String> PREFIXES =
      List.of(
          " records=rdw",
          " records=rdw rdw.includes.self=false",
          " records=rdw rdw.order=little rdw.includes.self=false",
          " records=rdw rdw.order=little");

  private final Sample sample;
  private final String options;
  private final int length;

  public Framing(Sample sample, String options, int recordLength) {
    this.sample = sample;
    this.options = options;
    this.length = recordLength;
  }

  /** The file options, with those that find the records. */
  public String options() throws IOException {
    if (options.matches("(?is).*\\brecords *=.*")) {
      return options;
    }
    for (String prefix : PREFIXES) {
      if (fits(options + prefix, 1)) {
        return options + prefix;
      }
    }
    // Lines may have lost their trailing blanks, but a stray line feed in binary data is no line.
    if (FileOptions.parse(options).encoding().isAsciiCompatible() && isText() && fits(options, 2)) {
      return options;
    }
    String fixed = options + " records=fixed record.length=" + length;
    if (!sample.isWholeFile() || !fits(fixed, 1)) {
      checkSize(FileOptions.parse(fixed));
    }
    return fixed;
  }

  private boolean isText() throws IOException {
    for (byte one : sample.open().readAllBytes()) {
      if (one >= 0 && one < '\t') {
        return false;
      }
    }
    return true;
  }

  /** Whether the sample falls into whole records, none longer than the copybook's. */
  private boolean fits(String framed, int fewest) throws IOException {
    try {
      List<Boolean> whole =
          sample.map(
              framed + "\nbytes binary @record",
              rows ->
                  rows.record().damage() == null
                      && rows.record().end() - rows.record().start() <= length);
      return whole.size() >= fewest && !whole.contains(false);
    } catch (BadFileException notThisFraming) {
      return false;
    }
  }

  private void checkSize(FileOptions fixed) throws IOException {
    long size = size() - fixed.headerBytes() - fixed.footerBytes();
    long over = Math.floorMod(size, length);
    if (over == 0) {
      return;
    }
    String lengths =
        LongStream.rangeClosed(Math.max(1, length / 2), 2L * length + 8)
            .filter(other -> size % other == 0)
            .boxed()
            .sorted(Comparator.comparingLong(other -> Math.abs(other - length)))
            .limit(3)
            .map(String::valueOf)
            .collect(joining(" or "));
    throw new WidthwiseException(
        """
        The copybook's records are %d bytes, but the %d bytes of %s are %d of those and %d over.
        A header and a footer of %d bytes in all would fit: --options 'header.bytes=N footer.bytes=N'.%s"""
            .formatted(
                length,
                size,
                sample.file(),
                size / length,
                over,
                over,
                lengths.isEmpty()
                    ? ""
                    : "\nSo would records of "
                        + lengths
                        + " bytes: --options 'records=fixed record.length=N'."));
  }

  private long size() throws IOException {
    if (sample.isWholeFile()) {
      return sample.open().available();
    }
    if (!Files.isRegularFile(sample.file())) {
      throw new WidthwiseException("A pipe has no size to check the records against. Name a file.");
    }
    if (Compression.of(sample.file()) == Compression.NONE) {
      return Files.size(sample.file());
    }
    try (InputStream bytes = new DataFile(sample.file())) {
      return bytes.transferTo(OutputStream.nullOutputStream());
    }
  }
}
