package io.widthwise.cli.ddl;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.files.DataFile;
import io.widthwise.cli.files.InputFiles;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import io.widthwise.rows.Fault;
import io.widthwise.rows.ReadListener;
import io.widthwise.rows.RowReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The start of a file, or of the first file in a folder that is not empty. */
public final class Sample {
  private static final int BYTES = 1 << 20;

  private final Path file;
  private final byte[] bytes;

  private Sample(Path file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
  }

  public static Sample of(Path path) throws IOException {
    for (Path file : InputFiles.under(path)) {
      try (InputStream in = new DataFile(file)) {
        byte[] bytes = in.readNBytes(BYTES);
        if (bytes.length > 0) {
          return new Sample(file, bytes);
        }
      }
    }
    throw new WidthwiseException(
        path + " is empty, so there is nothing to work a layout out from.");
  }

  public Path file() {
    return file;
  }

  public InputStream open() {
    return new ByteArrayInputStream(bytes);
  }

  public boolean isWholeFile() {
    return bytes.length < BYTES;
  }

  /** Something of each record, bad ones too, but not of one that the sample's end may have cut. */
  public <T> List<T> map(String layout, Function<RowReader, T> take) throws IOException {
    List<T> taken = new ArrayList<>();
    RowReader rows =
        new RowReader(
            Layout.parse(layout), file.toString(), open(), OnError.NULL, ReadListener.NONE);
    while (rows.next()) {
      taken.add(take.apply(rows));
    }
    return isWholeFile() || taken.isEmpty() ? taken : taken.subList(0, taken.size() - 1);
  }

  /** What goes wrong first when the sample is read by this layout. */
  public Optional<String> firstFault(String layout) throws IOException {
    return map(layout, rows -> rows.row().faults().stream().findFirst().map(Fault::message))
        .stream()
        .flatMap(Optional::stream)
        .findFirst();
  }
}
