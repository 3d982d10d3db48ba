package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import io.widthwise.layout.Field;
import io.widthwise.layout.FieldType;
import io.widthwise.layout.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** A column of a Hive table. */
final class Column {
  /**
   * Hive hands derived columns back as if they had been declared; this comment tells them apart.
   */
  private static final String DERIVED = "from layout";

  private final String name;
  private final TypeInfo type;
  private final String comment;

  private Column(String name, TypeInfo type, String comment) {
    this.name = name;
    this.type = type;
    this.comment = comment;
  }

  /** The columns that the user declared; none if the table takes them from its layout. */
  static List<Column> declared(TableSettings settings) {
    List<Column> stored = stored(settings);
    boolean derived = stored.stream().allMatch(column -> column.comment.equals(DERIVED));
    return derived ? Collections.emptyList() : stored;
  }

  /** The columns as the metastore has them. */
  static List<Column> stored(TableSettings settings) {
    List<Column> columns = new ArrayList<>();
    String names = settings.ofTable(TableSettings.COLUMNS);
    if (names.isEmpty()) {
      return columns;
    }
    String delimiter = settings.ofTable(TableSettings.COLUMN_DELIMITER);
    List<TypeInfo> types =
        TypeInfoUtils.getTypeInfosFromTypeString(settings.ofTable(TableSettings.COLUMN_TYPES));
    String[] comments = settings.ofTable(TableSettings.COLUMN_COMMENTS).split("\0", -1);
    for (String name : names.split(Pattern.quote(delimiter.isEmpty() ? "," : delimiter), -1)) {
      int index = columns.size();
      columns.add(
          new Column(name, types.get(index), index < comments.length ? comments[index] : ""));
    }
    return columns;
  }

  static List<Column> derived(Layout layout) {
    List<Column> columns = new ArrayList<>();
    for (Field field : layout.fields()) {
      String name = field.name();
      if (name == null) {
        throw new WidthwiseException(
            "The table has no columns and its layout no names. Declare the one or the other.");
      }
      if (name.matches(".*[.:,;`\\p{Cntrl}].*")) {
        throw field.mistake("A column's name in Hive cannot hold . : , ; or `.");
      }
      TypeInfo type = TypeInfoUtils.getTypeInfoFromTypeString(typeName(field));
      columns.add(new Column(name.toLowerCase(Locale.ROOT), type, DERIVED));
    }
    return columns;
  }

  static ObjectInspector inspectorOf(List<Column> columns) {
    List<String> names = new ArrayList<>();
    List<ObjectInspector> inspectors = new ArrayList<>();
    List<String> comments = new ArrayList<>();
    for (Column column : columns) {
      names.add(column.name);
      inspectors.add(TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(column.type));
      comments.add(column.comment);
    }
    return ObjectInspectorFactory.getStandardStructObjectInspector(names, inspectors, comments);
  }

  private static String typeName(Field field) {
    return field.isArray() ? "array<" + field.type() + ">" : field.type().toString();
  }

  /**
   * The field with this column's name and type.
   *
   * @param current whether the field is of the table's own layout, and so must agree with it
   */
  Field bind(Field field, boolean current) {
    boolean array = type instanceof ListTypeInfo;
    String element = (array ? ((ListTypeInfo) type).getListElementTypeInfo() : type).getTypeName();
    if (!FieldType.isTypeWord(element)) {
      throw new WidthwiseException(
          "Column " + name + " is " + type + ", which a fixed-width field cannot hold.");
    }
    FieldType wanted = FieldType.parse(element);
    boolean clash = current && field.declaredType() != null && !wanted.equals(field.type());
    if (clash || array != field.isArray()) {
      throw field.mistake(
          "Column " + name + " is " + type + ", but its field is " + typeName(field) + ".");
    }
    return field.as(field.name() == null ? name : field.name(), wanted);
  }

  String name() {
    return name;
  }

  @Override
  public String toString() {
    return name + " " + type;
  }
}
