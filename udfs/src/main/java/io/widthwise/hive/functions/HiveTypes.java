package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Translates between Hive's types and those of the reshaping functions. */
final class HiveTypes {
  /** By the name of Hive's category, since Hive 2.3 lacks one of them. */
  private static final Map<String, Kind> KINDS = new HashMap<>();

  static {
    KINDS.put("VOID", Kind.STRING);
    KINDS.put("BOOLEAN", Kind.BOOLEAN);
    KINDS.put("BYTE", Kind.TINYINT);
    KINDS.put("SHORT", Kind.SMALLINT);
    KINDS.put("INT", Kind.INT);
    KINDS.put("LONG", Kind.BIGINT);
    KINDS.put("FLOAT", Kind.FLOAT);
    KINDS.put("DOUBLE", Kind.DOUBLE);
    KINDS.put("STRING", Kind.STRING);
    KINDS.put("VARCHAR", Kind.STRING);
    KINDS.put("CHAR", Kind.STRING);
    KINDS.put("BINARY", Kind.BINARY);
    KINDS.put("DATE", Kind.DATE);
    KINDS.put("TIMESTAMP", Kind.TIMESTAMP);
    KINDS.put("TIMESTAMPLOCALTZ", Kind.INSTANT);
    KINDS.put("INTERVAL_YEAR_MONTH", Kind.MONTHS);
    KINDS.put("INTERVAL_DAY_TIME", Kind.DURATION);
  }

  private HiveTypes() {}

  /** Goes by an inspector, because Hive 4 changed the return type of the struct's own getter. */
  static List<TypeInfo> fieldsOf(TypeInfo struct) {
    ObjectInspector inspector = TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(struct);
    List<TypeInfo> types = new ArrayList<>();
    for (StructField field : ((StructObjectInspector) inspector).getAllStructFieldRefs()) {
      types.add(TypeInfoUtils.getTypeInfoFromObjectInspector(field.getFieldObjectInspector()));
    }
    return types;
  }

  /** The type of values that can be packed: primitives, and structs and arrays of such values. */
  static Type of(TypeInfo type) {
    if (type instanceof DecimalTypeInfo) {
      return Type.decimal(((DecimalTypeInfo) type).precision(), ((DecimalTypeInfo) type).scale());
    }
    if (type instanceof StructTypeInfo) {
      fieldsOf(type).forEach(HiveTypes::of);
      return Type.of(Kind.NESTED);
    }
    if (type instanceof ListTypeInfo) {
      of(((ListTypeInfo) type).getListElementTypeInfo());
      return Type.of(Kind.NESTED);
    }
    Kind kind = KINDS.get(category(type).name());
    if (kind == null) {
      throw new WidthwiseException("Cannot compare values of type " + type.getTypeName() + ".");
    }
    return Type.of(kind);
  }

  /** Hive's type for a number, a string, a date or a timestamp. */
  static TypeInfo toHive(Type type) {
    return TypeInfoUtils.getTypeInfoFromTypeString(type.toString());
  }

  /** The type for a result: the same one, except that a bare NULL is a string. */
  static TypeInfo storable(TypeInfo type) {
    return isVoid(type) ? TypeInfoFactory.stringTypeInfo : type;
  }

  static ObjectInspector writableInspector(TypeInfo type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
  }

  static PrimitiveCategory category(TypeInfo type) {
    return type instanceof PrimitiveTypeInfo
        ? ((PrimitiveTypeInfo) type).getPrimitiveCategory()
        : PrimitiveCategory.UNKNOWN;
  }

  /** Whether this is the type of a bare NULL. */
  static boolean isVoid(TypeInfo type) {
    return category(type) == PrimitiveCategory.VOID;
  }

  /** Whether this is a string, a varchar, a char or a bare NULL. */
  static boolean isString(TypeInfo type) {
    return KINDS.get(category(type).name()) == Kind.STRING;
  }
}
