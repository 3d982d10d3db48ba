package io.widthwise.cli.job;

import io.widthwise.WidthwiseException;
import io.widthwise.cli.files.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** A result folder that is built under a hidden name and appears whole or not at all. */
public final class OutputFolder implements AutoCloseable {
  private final Path target;
  private final Scratch draft;

  /** Fails now, before any work is done, if the folder exists or cannot be made. */
  public OutputFolder(Path target) throws IOException {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new WidthwiseException(
          "The output folder " + target + " exists. Name a new one, or delete it first.");
    }
    this.target = target.toAbsolutePath();
    // Missing parents are made only on success, so the draft goes in the nearest that exists.
    Path ancestor = this.target;
    while (!Files.exists(ancestor)) {
      ancestor = Objects.requireNonNull(ancestor.getParent());
    }
    if (!Files.isDirectory(ancestor) || !Files.isWritable(ancestor)) {
      throw new WidthwiseException("Cannot make " + target + ": cannot write in " + ancestor + ".");
    }
    draft = new Scratch(ancestor.resolve(".widthwise-" + UUID.randomUUID()));
  }

  public void fill(IOConsumer<OutputStream> result) throws IOException {
    Path folder = Files.createDirectory(draft.path());
    try (OutputStream part = Files.newOutputStream(folder.resolve("part-00000"))) {
      result.accept(part);
    }
    Files.createFile(folder.resolve("_SUCCESS"));
    Files.createDirectories(Objects.requireNonNull(target.getParent()));
    Files.move(folder, target);
  }

  @Override
  public void close() {
    draft.close();
  }
}
