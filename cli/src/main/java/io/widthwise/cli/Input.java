package io.widthwise.cli;

import io.widthwise.cli.files.DataFile;
import io.widthwise.cli.files.InputFiles;
import io.widthwise.cli.files.TextFile;
import io.widthwise.layout.Layout;
import io.widthwise.layout.OnError;
import io.widthwise.rows.ReadListener;
import io.widthwise.rows.RowDecoder;
import io.widthwise.rows.RowReader;
import io.widthwise.syntax.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that {@code read} and {@code check} share. */
final class Input {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Files or folders. Names that end in .gz or .bz2 are decompressed.")
  private List<Path> paths = List.of();

  @Option(
      names = "--layout",
      required = true,
      paramLabel = "TEXT|@FILE",
      description = "The layout, or after @ the file that holds it.")
  private String layout = "";

  Layout layout() throws IOException {
    boolean inFile = layout.startsWith("@");
    try {
      Layout parsed = Layout.parse(inFile ? TextFile.read(Path.of(layout.substring(1))) : layout);
      RowDecoder.check(parsed);
      return parsed;
    } catch (SyntaxException mistake) {
      throw mistake.inLayout();
    }
  }

  List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.addAll(InputFiles.under(path));
    }
    return files;
  }

  static void forEachRow(
      Path file,
      Layout layout,
      OnError onError,
      ReadListener listener,
      IOConsumer<RowReader> action)
      throws IOException {
    try (InputStream bytes = new DataFile(file)) {
      RowReader rows = new RowReader(layout, file.toString(), bytes, onError, listener);
      while (rows.next()) {
        action.accept(rows);
      }
    }
  }
}
