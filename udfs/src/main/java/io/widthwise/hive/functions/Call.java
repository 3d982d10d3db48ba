package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import java.io.Serializable;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a function as the compiler saw them. It travels with the plan, because later
 * stages of an aggregation see neither the constants nor the types.
 */
final class Call implements Serializable {
  private static final long serialVersionUID = 1L;

  private final TypeInfo[] types;
  private final @Nullable String[] constants;

  Call(ObjectInspector[] arguments) {
    types = new TypeInfo[arguments.length];
    constants = new String[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      types[i] = TypeInfoUtils.getTypeInfoFromObjectInspector(arguments[i]);
      if (arguments[i] instanceof ConstantObjectInspector && HiveTypes.isString(types[i])) {
        Object value = ((ConstantObjectInspector) arguments[i]).getWritableConstantValue();
        constants[i] = value == null ? null : value.toString();
      }
    }
  }

  /** A mistake in a call, with the right call as the function's description gives it. */
  static UDFArgumentException refusal(Object function, WidthwiseException mistake) {
    Description description = function.getClass().getAnnotation(Description.class);
    String usage = description.value().replace("_FUNC_", description.name());
    return new UDFArgumentException(
        mistake.getMessage() + " Usage: " + usage.substring(0, usage.indexOf(" - ")));
  }

  int size() {
    return types.length;
  }

  void requireSize(int least, int most) {
    if (size() < least || size() > most) {
      throw new WidthwiseException(
          "Too " + (size() < least ? "few" : "many") + " arguments: " + size() + ".");
    }
  }

  TypeInfo type(int index) {
    return types[index];
  }

  /** The type of an argument that must not be a struct, an array or a map. */
  TypeInfo primitiveType(int index, String name) {
    if (!(types[index] instanceof PrimitiveTypeInfo)) {
      throw wrongType(index, name, "of a primitive type");
    }
    return types[index];
  }

  void requireString(int index, String name) {
    if (!HiveTypes.isString(types[index])) {
      throw wrongType(index, name, "a string");
    }
  }

  boolean isConstantString(int index) {
    return index < size() && constants[index] != null;
  }

  String constant(int index, String name) {
    String constant = constants[index];
    if (constant == null) {
      throw new WidthwiseException(
          "Argument " + (index + 1) + ", " + name + ", must be a constant string.");
    }
    return constant;
  }

  /** A constant that may be left off the end of the call. */
  String constant(int index, String name, String otherwise) {
    return index < size() ? constant(index, name) : otherwise;
  }

  WidthwiseException wrongType(int index, String name, String expected) {
    return new WidthwiseException(
        "Argument "
            + (index + 1)
            + ", "
            + name
            + ", must be "
            + expected
            + ", not "
            + types[index].getTypeName()
            + ".");
  }
}
