package io.widthwise.cli.ddl;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.files.InputFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements that put a file into Hive or Pig, with all of the user's text escaped. */
public final class Statement {
  /** The most that the embedded metastore holds in a property. */
  private static final int LONGEST_INLINE_LAYOUT = 32_000;

  private static final Pattern UNLOADABLE =
      Pattern.compile("[\\\\*?\\[\\]{}'$;,\\p{Cntrl}]|-(?=-)");
  private static final Pattern GLOB = Pattern.compile("[\\\\*?\\[\\]{}]");

  private final Path data;
  private final Draft draft;
  private final @Nullable Path layoutFile;

  /** The statement names {@code layoutFile} if there is one, and otherwise holds the layout. */
  public Statement(Path data, Draft draft, @Nullable Path layoutFile) throws IOException {
    this.data = visibleToHadoop(data);
    this.draft = draft;
    this.layoutFile = layoutFile == null ? null : layoutFile.toAbsolutePath();
  }

  private static Path visibleToHadoop(Path data) throws IOException {
    if (!Files.isRegularFile(data) && !Files.isDirectory(data)) {
      throw new WidthwiseException("A statement needs a file, not a pipe. Use --as layout.");
    }
    Path absolute = data.toAbsolutePath();
    for (Path file :
        Stream.concat(Stream.of(absolute), InputFiles.under(absolute).stream()).toList()) {
      if (String.valueOf(file.normalize().getFileName()).matches("(?s)[_.].*|.*:.*")) {
        throw new WidthwiseException(
            "Hive and Pig cannot read "
                + file
                + ": its name begins with \"_\" or \".\", or holds"
                + " \":\". Rename it, or use --as layout.");
      }
    }
    return Files.isDirectory(absolute) ? absolute.toRealPath() : besideRealParent(absolute);
  }

  private static Path besideRealParent(Path file) throws IOException {
    return Objects.requireNonNull(file.getParent()).toRealPath().resolve(file.getFileName());
  }

  /**
   * A table's location is a whole folder. So a folder is read in place, and a file is copied into
   * its table, lest the table read the files beside it, now or later.
   */
  public String hive(String table) throws IOException {
    if (layoutFile == null && draft.text().length() > LONGEST_INLINE_LAYOUT) {
      throw new WidthwiseException(
          "The layout is too long for Hive's metastore. Keep it in a file, with --layout-file FILE.");
    }
    String layout =
        layoutFile == null
            ? "'layout' = " + Quoting.HIVE.lines(draft.lines())
            : "'layout.url' = " + Quoting.HIVE.literal("file:" + layoutFile);
    String create =
        """
        CREATE EXTERNAL TABLE %s
        ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe'
        WITH SERDEPROPERTIES (%s)
        STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'
                 OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'
        """
            .formatted(table, layout);
    if (Files.isDirectory(data) && !GLOB.matcher(data.toString()).find()) {
      return create + "LOCATION " + Quoting.HIVE.literal("file:" + data) + ";\n";
    }
    // The copy belongs to the table. If it outlived a DROP, the next LOAD would double the rows.
    return create
        + "TBLPROPERTIES ('external.table.purge' = 'true');\n"
        + "LOAD DATA LOCAL INPATH '"
        + pattern()
        + "' INTO TABLE "
        + table
        + ";\n";
  }

  public String pig(String alias) throws IOException {
    String layout =
        layoutFile == null
            ? Quoting.PIG.lines(draft.lines())
            : Quoting.PIG.literal("@file:" + layoutFile);
    return "%s = LOAD 'file:%s' USING io.widthwise.pig.FixedWidthLoader(%s);\n"
        .formatted(alias, pattern(), layout);
  }

  /**
   * The path as a glob that matches it alone. Hive's LOAD reads no escapes, and Pig's takes a comma
   * to part two paths, so a wildcard stands for each character that would mean something.
   */
  private String pattern() throws IOException {
    for (Path part = data; part.getParent() != null; part = part.getParent()) {
      String name = UNLOADABLE.matcher(String.valueOf(part.getFileName())).replaceAll("?");
      if (name.contains("?")) {
        refuseLookalikes(part, name);
      }
    }
    return UNLOADABLE.matcher(data.toString()).replaceAll("?");
  }

  private static void refuseLookalikes(Path part, String glob) throws IOException {
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(part.getParent(), glob)) {
      for (Path match : matches) {
        if (!match.equals(part)) {
          throw new WidthwiseException(
              "Hive and Pig could not tell " + part + " from " + match + ". Rename one of them.");
        }
      }
    }
  }
}
