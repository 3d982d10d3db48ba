package io.widthwise.cli.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files that a path on the command line stands for. */
public final class InputFiles {
  private InputFiles() {}

  /**
   * The file itself, or every file under a folder in order of name. Hadoop passes over names that
   * begin with "_"; here only a finished job's marker and dot files are not data.
   */
  public static List<Path> under(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    if (!Files.isReadable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    List<Path> files = new ArrayList<>();
    try (Stream<Path> children = Files.list(path)) {
      for (Path child : children.filter(InputFiles::isData).sorted().toList()) {
        files.addAll(under(child));
      }
    }
    return files;
  }

  private static boolean isData(Path child) {
    String name = String.valueOf(child.getFileName());
    return !name.startsWith(".") && !name.equals("_SUCCESS");
  }
}
