package io.widthwise.hadoop;

import io.widthwise.layout.Layout;
import io.widthwise.rows.ReadListener;
import io.widthwise.rows.RowReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** The rows of one split of a file on a Hadoop file system. */
public final class SplitReader implements Closeable {
  private final long start;
  private final long length;
  private final RowReader rows;

  public SplitReader(
      Layout layout, Path file, long start, long length, Configuration conf, ReadListener listener)
      throws IOException {
    this.start = start;
    this.length = length;
    CompressionCodec codec = codecOf(file, conf);
    // Hive's combining splitter cuts bzip2 whatever we say; the first piece then reads it all.
    boolean idle = length == 0 || (codec != null && start > 0);
    InputStream input = idle ? new ByteArrayInputStream(new byte[0]) : open(file, conf);
    try {
      if (codec != null && !idle) {
        input = codec.createInputStream(input);
      }
      rows = new RowReader(layout, file.toString(), input, layout.options().onError(), listener);
      if (codec == null) {
        rows.keepToSplit(start, start + length);
      }
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(input);
      throw e;
    }
  }

  public static boolean isCompressed(Path file, Configuration conf) {
    return codecOf(file, conf) != null;
  }

  private static @Nullable CompressionCodec codecOf(Path file, Configuration conf) {
    return new CompressionCodecFactory(conf).getCodec(file);
  }

  private static InputStream open(Path file, Configuration conf) throws IOException {
    FileSystem files = file.getFileSystem(conf);
    FSDataInputStream input = files.open(file);
    return new FilterInputStream(input) {
      /** Not every file system's own skip seeks. */
      @Override
      public long skip(long count) throws IOException {
        long skipped = Math.min(count, files.getFileStatus(file).getLen() - input.getPos());
        input.seek(input.getPos() + skipped);
        return skipped;
      }
    };
  }

  public RowReader rows() {
    return rows;
  }

  public float progress() {
    return length == 0 ? 1 : Math.max(0, Math.min(1, (rows.offset() - start) / (float) length));
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
