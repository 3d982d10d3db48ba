package io.widthwise.records;

import io.widthwise.layout.FileOptions;

/**
 * The record descriptor word: a length in two bytes beside two zeros. IBM puts the length first,
 * big-endian; the little-endian form is the same four bytes reversed.
 */
final class Rdw {
  static final int BYTES = 4;

  private final boolean littleEndian;
  private final int ownShare;

  Rdw(FileOptions options) {
    littleEndian = options.isRdwLittleEndian();
    ownShare = options.rdwIncludesSelf() ? BYTES : 0;
  }

  int longestRecord() {
    return 0xFFFF - ownShare;
  }

  /** The length of the record that follows; negative if these bytes are no descriptor. */
  int read(byte[] bytes, int at) {
    int first = ((bytes[at] & 0xFF) << 8) | (bytes[at + 1] & 0xFF);
    int second = ((bytes[at + 3] & 0xFF) << 8) | (bytes[at + 2] & 0xFF);
    // Other systems write a little-endian length first; the zeros show which half it is in.
    int length = littleEndian ? second | (Integer.reverseBytes(first) >>> 16) : first;
    boolean valid = littleEndian ? first == 0 || second == 0 : second == 0;
    return valid && length > 0 ? length - ownShare : -1;
  }

  void write(int recordLength, byte[] bytes) {
    int length = recordLength + ownShare;
    bytes[littleEndian ? 3 : 0] = (byte) (length >>> 8);
    bytes[littleEndian ? 2 : 1] = (byte) length;
  }
}
