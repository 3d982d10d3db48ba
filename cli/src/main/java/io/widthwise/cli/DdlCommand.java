package io.widthwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import io.widthwise.Excerpt;
import io.widthwise.WidthwiseException;
import io.widthwise.cli.copybook.Copybook;
import io.widthwise.cli.copybook.Framing;
import io.widthwise.cli.ddl.Draft;
import io.widthwise.cli.ddl.Inference;
import io.widthwise.cli.ddl.Names;
import io.widthwise.cli.ddl.Sample;
import io.widthwise.cli.ddl.Statement;
import io.widthwise.cli.files.TextFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ddl",
    description = "Work out a file's layout, and print a statement that is ready to run.",
    sortOptions = false)
final class DdlCommand implements Callable<Integer> {
  private enum Form {
    HIVE,
    PIG,
    LAYOUT
  }

  private final OutputStream out;
  private final PrintWriter err;

  @Parameters(paramLabel = "FILE", description = "A file, or a folder of like files.")
  private Path data = Path.of("");

  @Option(names = "--as", paramLabel = "hive|pig|layout", description = "Default: hive.")
  private Form form = Form.HIVE;

  @Option(names = "--table", paramLabel = "T", description = "Default: the file's name.")
  private @Nullable String table;

  @Option(
      names = "--charset",
      paramLabel = "C",
      description = "Default: UTF-8; with a copybook, IBM037.")
  private @Nullable Charset charset;

  @Option(
      names = "--options",
      paramLabel = "TEXT",
      description = "File options that you know, such as header.bytes=10.")
  private String options = "";

  @Option(
      names = "--layout-file",
      paramLabel = "F",
      description = "Save the layout in this new file, for the statement to name.")
  private @Nullable Path layoutFile;

  @Option(
      names = "--copybook",
      paramLabel = "F",
      description = "Take the fields from this COBOL copybook.")
  private @Nullable Path copybook;

  @Option(
      names = "--use",
      paramLabel = "ITEM",
      description = "Of items that share their bytes, keep this one.")
  private List<String> used = new ArrayList<>();

  @Option(
      names = "--when",
      paramLabel = "FIELD=VALUE",
      description = "Keep only the records that have this value.")
  private List<String> conditions = new ArrayList<>();

  DdlCommand(OutputStream out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    if (copybook == null && !(used.isEmpty() && conditions.isEmpty())) {
      throw new WidthwiseException(
          "--use and --when name a copybook's items, so they need --copybook.");
    }
    Sample sample = Sample.of(data);
    Draft draft =
        copybook == null
            ? new Inference(sample, Objects.requireNonNullElse(charset, UTF_8), options).draft()
            : fromCopybook(new Copybook(TextFile.read(copybook), used), sample);
    Optional<String> fault = sample.firstFault(draft.text());
    String result =
        switch (form) {
          case HIVE -> new Statement(data, draft, layoutFile).hive(tableName());
          case PIG -> new Statement(data, draft, layoutFile).pig(tableName().replace('.', '_'));
          case LAYOUT -> draft.text();
        };
    if (layoutFile != null) {
      Files.writeString(layoutFile, draft.text(), CREATE_NEW);
    }
    out.write(result.getBytes(UTF_8));
    draft.notes().forEach(err::println);
    fault.ifPresent(
        message -> err.println(message + "\nTo see all the bad records, run widthwise check."));
    return 0;
  }

  private Draft fromCopybook(Copybook book, Sample sample) throws IOException {
    String known =
        ("charset=" + (charset == null ? "IBM037" : charset.name()) + " " + options).strip();
    // A copybook counts bytes, but that is not the default of every charset.
    String inBytes =
        charset != null && charset.name().startsWith("UTF") ? known + " unit=bytes" : known;
    StringBuilder all =
        new StringBuilder(new Framing(sample, inBytes, book.recordLength()).options());
    for (String condition : conditions) {
      all.append(' ').append(book.match(condition));
    }
    return new Draft(all.toString(), book.columns(), book.notes());
  }

  /** A name that the user chose is kept or refused, never changed. */
  private String tableName() {
    if (table == null) {
      String file = String.valueOf(data.toAbsolutePath().normalize().getFileName());
      return new Names().next(file.replaceFirst("\\..*", ""), "data");
    }
    for (String part : table.split("\\.", 2)) {
      if (!Names.isSafe(part)) {
        String safe = new Names().next(part, "data");
        throw new WidthwiseException(
            Excerpt.of(part) + " cannot be a table's name. Try " + safe + ".");
      }
    }
    return table;
  }
}
