package io.widthwise.hadoop;

import io.widthwise.WidthwiseException;
import io.widthwise.layout.Limits;
import io.widthwise.syntax.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** A layout that is kept in a file. */
public final class LayoutFile {
  private LayoutFile() {}

  public static String read(String location, Configuration conf) {
    try {
      Path path = new Path(location);
      if (String.valueOf(path.toUri().getScheme()).matches("(?i)https?|s?ftp")) {
        throw cannotRead(location, "it must be on one of the cluster's file systems");
      }
      FileSystem files = path.getFileSystem(conf);
      long length = files.getFileStatus(path).getLen();
      if (length > Limits.LAYOUT_BYTES) {
        throw cannotRead(location, "a layout is at most 1 MiB");
      }
      byte[] bytes = new byte[(int) length];
      try (InputStream input = files.open(path)) {
        IOUtils.readFully(input, bytes, 0, bytes.length);
      }
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw cannotRead(location, "it is not UTF-8");
    } catch (IOException | IllegalArgumentException e) {
      throw cannotRead(location, String.valueOf(e.getMessage()));
    }
  }

  /** Tells a mistake without the file's text: a server may read files that its user may not. */
  public static WidthwiseException invalid(String location, SyntaxException mistake) {
    return new WidthwiseException("Invalid layout in " + location + ". " + mistake.withoutText());
  }

  private static WidthwiseException cannotRead(String location, String reason) {
    return new WidthwiseException("Cannot read the layout in " + location + ": " + reason);
  }
}
