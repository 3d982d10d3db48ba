package io.widthwise.cli.engine;

import io.widthwise.WidthwiseException;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where our own files are. A checkout and a release differ, and bin/widthwise knows which it is.
 */
public final class Installation {
  private Installation() {}

  /** A file that ships with Widthwise, such as a script or an example. */
  public static Path file(String name) {
    return location("widthwise.home").resolve(name);
  }

  static Path jar() {
    return location("widthwise.jar");
  }

  static Path configuration(String engine) {
    return file("cli/engines/" + engine + "/conf");
  }

  /** The engine's settings, its jars, then ours. */
  static String classpath(String engine) throws IOException {
    Path jars = location("widthwise.engines").resolve(engine + "/target/classpath.txt");
    return String.join(
        File.pathSeparator,
        configuration(engine).toString(),
        Files.readString(jars).strip(),
        jar().toString(),
        commandLineJar().toString());
  }

  private static Path commandLineJar() {
    try {
      return Path.of(
          Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static Path location(String property) {
    String value = System.getProperty(property);
    if (value == null) {
      throw new WidthwiseException(property + " is not set. Start this by bin/widthwise.");
    }
    return Path.of(value);
  }
}
