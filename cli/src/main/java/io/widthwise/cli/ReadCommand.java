package io.widthwise.cli;

import io.widthwise.cli.show.RowPrinter;
import io.widthwise.cli.show.TabSeparated;
import io.widthwise.cli.show.Table;
import io.widthwise.layout.Layout;
import io.widthwise.rows.Fault;
import io.widthwise.rows.ReadListener;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "read",
    description = "Print a file's rows: a table on a terminal, else tab-separated.")
final class ReadCommand implements Callable<Integer>, ReadListener {
  private final OutputStream out;
  private final PrintWriter err;
  @Mixin private Input input = new Input();
  private long nulled;
  private long skipped;

  ReadCommand(OutputStream out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    Layout layout = input.layout();
    List<Path> files = input.files();
    try (RowPrinter printer =
        Boolean.getBoolean("widthwise.terminal")
            ? new Table(layout.fields(), out)
            : new TabSeparated(layout.fields(), out)) {
      for (Path file : files) {
        Input.forEachRow(
            file, layout, layout.options().onError(), this, rows -> printer.print(rows.row()));
      }
    }
    if (nulled > 0) {
      err.println("Bad values read as NULL: " + nulled + ". To see them, run widthwise check.");
    }
    if (skipped > 0) {
      err.println("Bad records skipped: " + skipped + ". To see them, run widthwise check.");
    }
    return 0;
  }

  @Override
  public void nulled(Fault fault) {
    nulled++;
  }

  @Override
  public void skipped(Fault fault) {
    skipped++;
  }
}
