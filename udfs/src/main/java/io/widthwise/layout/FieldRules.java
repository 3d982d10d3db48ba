package io.widthwise.layout;

/** What a field must hold to, given its file and its type. */
final class FieldRules {
  private final Field field;
  private final FieldOptions options;
  private final FileOptions file;

  FieldRules(Field field, FileOptions file) {
    this.field = field;
    this.options = field.options();
    this.file = file;
  }

  /** The rules that need no type, which an engine's column may supply later. */
  void checkPlace() {
    require(
        field.source() != Source.ERROR || file.onError() == OnError.NULL,
        "@error needs the file option on.error=null.");
    require(
        field.isArray() || !(options.has("step") || options.has("count")),
        "step and count need repeat.");
    if (!field.isPositioned()) {
      return;
    }
    Position first = field.position();
    require(!first.isOpen() || !field.isArray(), "A field that runs to the end cannot repeat.");
    long reach =
        first.isOpen() ? first.start() + 1L : first.end() + (field.places() - 1L) * options.step();
    require(reach <= Limits.RECORD_BYTES, "It ends past 16 MiB, the size of the largest record.");
    require(
        file.framing() != Framing.FIXED || reach <= file.recordLength(),
        "It ends past record.length.");
    int edges = first.start() | (first.isOpen() ? 0 : first.end() | options.step());
    require(
        !file.countsBytes() || field.isBinary() || edges % file.encoding().unitBytes() == 0,
        "With unit=bytes it cuts through a character of " + file.encoding() + ".");
    checkStorage();
  }

  private void checkStorage() {
    Storage storage = options.storage();
    require(
        storage != Storage.TEXT || !options.isUnsigned(),
        "unsigned needs storage=zoned, packed or binary.");
    if (storage == Storage.TEXT) {
      return;
    }
    require(
        storage == Storage.ZONED || !file.hasLines(),
        "Its bytes may look like line ends, so it needs records=fixed or records=rdw.");
    require(
        file.countsBytes() || (storage == Storage.ZONED && file.encoding().isUtf8()),
        "This storage needs unit=bytes.");
    require(
        storage != Storage.ZONED || file.encoding().unitBytes() == 1,
        "storage=zoned needs a charset with one byte a digit.");
    int widest = storage == Storage.ZONED ? 38 : storage == Storage.PACKED ? 20 : 16;
    require(field.position().width() <= widest, "This storage is at most " + widest + " wide.");
    for (String key : new String[] {"format", "locale", "align", "pad"}) {
      require(!options.has(key), key + " is for storage=text.");
    }
  }

  void checkType() {
    Kind kind = field.kind();
    Source source = field.source();
    require(source != Source.OFFSET || kind == Kind.BIGINT, "@offset is a bigint.");
    require(
        field.isPositioned()
            || source == Source.OFFSET
            || kind == Kind.STRING
            || (source == Source.RECORD && kind == Kind.BINARY),
        "This @ field is a string; only @record may be binary instead.");
    allow("scale", kind.isNumber(), "numbers");
    allow("trim", kind.isString(), "strings");
    allow("format", kind.isNumber() || kind.isTemporal(), "numbers, dates and timestamps");
    allow("locale", kind.isNumber() || options.has("format"), "numbers, and dates with a format");
    for (String key : new String[] {"null", "align", "pad"}) {
      allow(key, kind != Kind.BINARY, "every type but binary");
    }
    require(
        options.storage() == Storage.TEXT || kind.isNumber(),
        "This storage holds a number, so the field needs a number's type, such as decimal(9,2).");
    require(
        !field.isBinary() || file.countsBytes() || file.encoding().isUtf8(),
        "A binary field needs unit=bytes.");
    char pad = options.pad();
    boolean zerosInFront = kind.isNumber() && pad == '0' && field.align() == Align.RIGHT;
    require(
        kind.isString()
            || zerosInFront
            || !Character.toString(pad).matches("[\\w.,+-]")
            || pad == '_',
        "This pad could be mistaken for a part of the value.");
  }

  private void allow(String key, boolean fits, String types) {
    require(
        fits || !options.has(key), key + " is for " + types + ", not for " + field.type() + ".");
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw field.mistake(otherwise);
    }
  }
}
