package io.widthwise.bytes;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteOrder;

/** Looks at eight bytes at a time, the first of them in the lowest bits of a {@code long}. */
public final class Words {
  /** Times a byte, that byte in every place. */
  public static final long EACH_BYTE = 0x0101010101010101L;

  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final long NEITHER_SPACE_NOR_NUL = ~(' ' * EACH_BYTE);
  private static final MethodHandle LOAD = findLoad();

  private Words() {}

  /** The eight bytes from {@code index} on; those past the array's end are zero. */
  public static long at(byte[] bytes, int index) {
    if (index > bytes.length - Long.BYTES) {
      return assemble(bytes, index);
    }
    try {
      return (long) LOAD.invokeExact(bytes, index);
    } catch (Throwable impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** Up to eight bytes as the last of a word, after zeros. */
  public static long between(byte[] bytes, int from, int to) {
    return from >= to ? 0 : at(bytes, from) << (Long.SIZE - Byte.SIZE * (to - from));
  }

  /** How many spaces and NULs a word starts with. */
  public static int leadingBlanks(long word) {
    return first(word & NEITHER_SPACE_NOR_NUL);
  }

  /** The place of the first byte in which {@code flags} has a bit; eight if it has none. */
  public static int first(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }

  /** One past the place of the last byte in which {@code flags} has a bit. */
  public static int pastLast(long flags) {
    return Long.BYTES - (Long.numberOfLeadingZeros(flags) >>> 3);
  }

  /** The first byte that is neither a space nor NUL, or {@code to}. */
  public static int skipBlanks(byte[] bytes, int from, int to) {
    return from < to && !isBlank(bytes[from]) ? from : find(bytes, from, to, NEITHER_SPACE_NOR_NUL);
  }

  /** The first byte that is {@code wanted}, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, byte wanted) {
    long everywhere = (wanted & 0xFF) * EACH_BYTE;
    for (int at = from; at < to; at += Long.BYTES) {
      long differences = at(bytes, at) ^ everywhere;
      long zeros = (differences - EACH_BYTE) & ~differences & HIGH_BITS;
      if (zeros != 0) {
        return Math.min(to, at + first(zeros));
      }
    }
    return to;
  }

  /** Whether the bytes are all spaces and NULs. */
  public static boolean areBlank(byte[] bytes, int from, int to) {
    return to - from <= Long.BYTES
        ? (between(bytes, from, to) & NEITHER_SPACE_NOR_NUL) == 0
        : skipBlanks(bytes, from, to) == to;
  }

  /** The first byte outside ASCII, or {@code to}. */
  public static int skipAscii(byte[] bytes, int from, int to) {
    return find(bytes, from, to, HIGH_BITS);
  }

  /** One past the last byte that is neither a space nor NUL, or {@code from}. */
  public static int trimBlanks(byte[] bytes, int from, int to) {
    return from < to && !isBlank(bytes[to - 1]) ? to : trimSomeBlanks(bytes, from, to);
  }

  private static boolean isBlank(byte oneByte) {
    return (oneByte & ~' ') == 0;
  }

  private static int trimSomeBlanks(byte[] bytes, int from, int to) {
    int end = to;
    for (; end > from && end >= 2 * Long.BYTES; end -= 2 * Long.BYTES) {
      int near = Long.BYTES - pastLast(at(bytes, end - Long.BYTES) & NEITHER_SPACE_NOR_NUL);
      int far = Long.BYTES - pastLast(at(bytes, end - 2 * Long.BYTES) & NEITHER_SPACE_NOR_NUL);
      int passed = near + (near >>> 3) * far;
      if (passed < 2 * Long.BYTES) {
        return Math.max(from, end - passed);
      }
    }
    while (end > from && isBlank(bytes[end - 1])) {
      end--;
    }
    return Math.max(from, end);
  }

  /** Whether the bytes from {@code from} to {@code to} are exactly {@code expected}. */
  public static boolean equal(byte[] bytes, int from, int to, byte[] expected) {
    return to - from == expected.length && startWith(bytes, from, to, expected);
  }

  public static boolean startWith(byte[] bytes, int from, int to, byte[] prefix) {
    if (to - from < prefix.length) {
      return false;
    }
    for (int i = 0; i < prefix.length; i++) {
      if (bytes[from + i] != prefix[i]) {
        return false;
      }
    }
    return true;
  }

  /** Takes sixteen bytes a step, which is most fields whole, with no branch on where in them. */
  private static int find(byte[] bytes, int from, int to, long mask) {
    for (int at = from; at < to; at += 2 * Long.BYTES) {
      int near = first(at(bytes, at) & mask);
      int passed = near + (near >>> 3) * first(at(bytes, at + Long.BYTES) & mask);
      if (passed < 2 * Long.BYTES) {
        return Math.min(to, at + passed);
      }
    }
    return to;
  }

  private static long assemble(byte[] bytes, int index) {
    long word = 0;
    for (int at = Math.min(bytes.length, index + Long.BYTES) - 1; at >= index; at--) {
      word = (word << 8) | (bytes[at] & 0xFF);
    }
    return word;
  }

  /** Java 9's one-instruction load, which code compiled for Java 8 reaches only by name. */
  private static MethodHandle findLoad() {
    try {
      if ("1.8".equals(System.getProperty("java.specification.version"))) {
        MethodType type = MethodType.methodType(long.class, byte[].class, int.class);
        return MethodHandles.lookup().findStatic(Words.class, "assemble", type);
      }
      Object view =
          MethodHandles.class
              .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
              .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN);
      Class<?> mode = Class.forName("java.lang.invoke.VarHandle$AccessMode");
      return (MethodHandle)
          Class.forName("java.lang.invoke.VarHandle")
              .getMethod("toMethodHandle", mode)
              .invoke(view, mode.getField("GET").get(null));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot view bytes as words", e);
    }
  }
}
