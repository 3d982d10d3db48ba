package io.widthwise.benchmark;

import io.widthwise.harness.Pig;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.UUID;

/** Makes entrants of Pig scripts. */
public final class PigTrack {
  /** Both sides aggregate in the mapper, as anyone who cares for speed has Pig do. */
  private static final String SETTINGS = "SET pig.exec.mapPartAgg true;\n";

  private final Pig pig;
  private final Scratch scratch;

  PigTrack(Pig pig, Scratch scratch) {
    this.pig = pig;
    this.scratch = scratch;
  }

  /** An entrant whose script stores into {@code '$output'}. Its answer is those files. */
  public Entrant script(String script) {
    Path folder = scratch.path(UUID.randomUUID().toString());
    return () -> {
      pig.execute(SETTINGS + script.replace("$output", folder.toString()));
      return () -> Digest.takeFrom(folder);
    };
  }
}
