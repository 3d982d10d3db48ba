package io.widthwise.hive.functions;

import io.widthwise.WidthwiseException;
import io.widthwise.bytes.Slice;
import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Packer;
import io.widthwise.reshape.packed.Type;
import io.widthwise.reshape.packed.ValueText;
import io.widthwise.reshape.rows.CommonType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** One column that takes the values of several, in their {@link CommonType}. */
final class CommonColumn {
  private final ObjectInspector inspector;
  private final Converter[] converters;
  private final List<ObjectInspector> sources;

  CommonColumn(List<ObjectInspector> sources) {
    this.sources = sources;
    List<TypeInfo> types = new ArrayList<>();
    sources.forEach(source -> types.add(TypeInfoUtils.getTypeInfoFromObjectInspector(source)));
    TypeInfo common = commonType(types);
    inspector = HiveTypes.writableInspector(common);
    converters = new Converter[sources.size()];
    Arrays.setAll(converters, i -> converter(types.get(i), sources.get(i), common));
  }

  ObjectInspector inspector() {
    return inspector;
  }

  @Nullable Object convert(int source, @Nullable Object value) {
    SparkDecimals.check(value, sources.get(source));
    return value == null ? null : converters[source].convert(value);
  }

  private static TypeInfo commonType(List<TypeInfo> all) {
    Set<TypeInfo> distinct = new LinkedHashSet<>(all);
    distinct.removeIf(HiveTypes::isVoid);
    if (distinct.size() <= 1) {
      return distinct.isEmpty() ? TypeInfoFactory.stringTypeInfo : distinct.iterator().next();
    }
    List<Type> types = new ArrayList<>();
    for (TypeInfo type : distinct) {
      if (!(type instanceof PrimitiveTypeInfo) || HiveTypes.of(type).kind() == Kind.BINARY) {
        throw new WidthwiseException(
            "No one type holds all of " + distinct + ". Cast the values to the same type.");
      }
      types.add(HiveTypes.of(type));
    }
    return HiveTypes.toHive(CommonType.of(types));
  }

  private Converter converter(TypeInfo type, ObjectInspector source, TypeInfo common) {
    if (type.equals(common) && source instanceof PrimitiveObjectInspector) {
      return ((PrimitiveObjectInspector) source)::getPrimitiveWritableObject;
    }
    if (HiveTypes.isVoid(type) || !common.equals(TypeInfoFactory.stringTypeInfo)) {
      return ObjectInspectorConverters.getConverter(
          HiveTypes.isVoid(type) ? inspector : source, inspector);
    }
    // Hive's own casts to text differ between its versions.
    Input input = Inputs.shown(type, source);
    Packer packed = new Packer();
    return value -> {
      packed.release();
      input.pack(value, packed);
      return packed.isNull(0) ? null : Outputs.text(ValueText.of(packed.view(new Slice())));
    };
  }
}
