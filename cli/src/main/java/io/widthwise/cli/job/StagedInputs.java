package io.widthwise.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.files.Compression;
import io.widthwise.cli.files.DataFile;
import io.widthwise.cli.files.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Users' files under plain names in a scratch folder: links where possible, else UTF-8 copies. */
final class StagedInputs {
  private final Path scratch;
  private final List<String> originals = new ArrayList<>();
  private int folders;
  private long bytes;

  StagedInputs(Path scratch) {
    this.scratch = scratch;
  }

  /** Gathers the files into one new folder, and gives its path relative to the scratch folder. */
  String folderOf(List<Path> paths, Charset charset) throws IOException {
    String folder = "input/" + folders++;
    Files.createDirectories(scratch.resolve(folder));
    for (Path path : paths) {
      for (Path file : InputFiles.under(path)) {
        stage(file, charset, folder + "/" + originals.size());
      }
    }
    return folder;
  }

  private void stage(Path file, Charset charset, String name) throws IOException {
    Path staged;
    if (charset.equals(UTF_8)) {
      staged = scratch.resolve(name + Compression.of(file).suffix());
      if (Files.isRegularFile(file)) {
        Files.createSymbolicLink(staged, file.toRealPath());
      } else {
        // A pipe, such as /dev/stdin, can be read only once.
        try (InputStream in = Files.newInputStream(file)) {
          Files.copy(in, staged);
        }
      }
      originals.add(file.toString());
    } else {
      staged = scratch.resolve(name);
      transcode(file, charset, staged);
      originals.add(file + " (as UTF-8)");
    }
    bytes += Files.size(staged);
  }

  private static void transcode(Path file, Charset charset, Path copy) throws IOException {
    try (InputStream in = new DataFile(file);
        Writer out = Files.newBufferedWriter(copy)) {
      new InputStreamReader(in, charset.newDecoder()).transferTo(out);
    } catch (CharacterCodingException malformed) {
      throw new WidthwiseException(
          file + " holds bytes that are not " + charset + ". Check --charset.", malformed);
    }
  }

  long bytes() {
    return bytes;
  }

  /** Puts the users' own names back into an engine's message. */
  String restoreNames(String message) {
    String root = "(?:file:)?/[^\"']*?" + Pattern.quote(String.valueOf(scratch.getFileName()));
    return Pattern.compile(root + "/input/\\d+/(\\d+)(?:\\.gz|\\.bz2)?")
        .matcher(message)
        .replaceAll(
            found -> Matcher.quoteReplacement(originals.get(Integer.parseInt(found.group(1)))));
  }
}
