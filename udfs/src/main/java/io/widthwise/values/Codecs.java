package io.widthwise.values;

import io.widthwise.layout.Field;
import io.widthwise.layout.FileOptions;
import io.widthwise.layout.Kind;

/** The table of which codec serves which type and storage. */
public final class Codecs {
  private Codecs() {}

  public static Codec of(Field field, FileOptions file) {
    Kind kind = field.kind();
    boolean formatted = field.options().has("format") || field.options().has("locale");
    if (kind.isString()) {
      return new StringCodec(field.type());
    }
    if (kind.isTemporal()) {
      return formatted ? new PatternTimeCodec(field, file) : new PlainTimeCodec(field, file);
    }
    if (kind.isNumber()) {
      return formatted ? new PatternNumberCodec(field) : ofStorage(field, file);
    }
    return kind == Kind.BOOLEAN ? new BooleanCodec() : new BytesCodec(file);
  }

  private static Codec ofStorage(Field field, FileOptions file) {
    switch (field.options().storage()) {
      case ZONED:
        return new ZonedCodec(field, file);
      case PACKED:
        return new PackedCodec(field, file);
      case BINARY:
        return new BinaryNumberCodec(field);
      default:
        return new PlainNumberCodec(field);
    }
  }
}
