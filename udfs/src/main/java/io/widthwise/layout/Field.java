package io.widthwise.layout;

import io.widthwise.syntax.Entry;
import io.widthwise.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** One field of a layout. */
public final class Field {
  private final Entry entry;
  private final @Nullable String name;
  private final @Nullable FieldType declaredType;
  private final Source source;
  private final Position position;
  private final FieldOptions options;

  Field(
      Entry entry,
      @Nullable String name,
      @Nullable FieldType declaredType,
      Source source,
      Position position,
      FieldOptions options) {
    this.entry = entry;
    this.name = name;
    this.declaredType = declaredType;
    this.source = source;
    this.position = position;
    this.options = options;
  }

  /** This field as an engine's column, which gives it a name and a type. */
  public Field as(@Nullable String columnName, FieldType type) {
    return new Field(entry, columnName, type, source, position, options);
  }

  public @Nullable String name() {
    return name;
  }

  public @Nullable FieldType declaredType() {
    return declaredType;
  }

  /** The type of the value, or of each element of an array. */
  public FieldType type() {
    if (declaredType != null) {
      return declaredType;
    }
    return source == Source.OFFSET ? FieldType.BIGINT : FieldType.STRING;
  }

  public Kind kind() {
    return type().kind();
  }

  public Source source() {
    return source;
  }

  public boolean isPositioned() {
    return source == Source.POSITION;
  }

  /** The position of the value, or of an array's first element. */
  public Position position() {
    return position;
  }

  public Position position(int element) {
    return position.shifted(element * options.step());
  }

  public Position lastPosition() {
    return position(places() - 1);
  }

  /** How many positions it takes: one, or an array's length. */
  public int places() {
    return Math.max(1, options.repeat());
  }

  public boolean isArray() {
    return options.repeat() > 0;
  }

  /** Whether its bytes are no text in any charset. */
  public boolean isBinary() {
    Storage storage = options.storage();
    return isPositioned()
        && (storage == Storage.PACKED || storage == Storage.BINARY || kind() == Kind.BINARY);
  }

  public Align align() {
    return options.align(kind());
  }

  public FieldOptions options() {
    return options;
  }

  /** A mistake in this field's entry. */
  public SyntaxException mistake(String problem) {
    return locate(new SyntaxException(problem));
  }

  public SyntaxException locate(SyntaxException mistake) {
    return mistake.in(entry);
  }

  /** What messages call one of its positions: {@code field sal (59-68)}. */
  public String describe(Position place) {
    if (!isPositioned()) {
      return "field " + name;
    }
    return name == null ? "field " + place : "field " + name + " (" + place + ")";
  }
}
