package io.widthwise.reshape.rows;

import io.widthwise.reshape.packed.Kind;
import io.widthwise.reshape.packed.Type;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Finds the one type in which an unpivot can give several columns without losing anything. */
public final class CommonType {
  private static final Type STRING = Type.of(Kind.STRING);

  private CommonType() {}

  /** The narrowest type that holds every value of these. When no other does, that is text. */
  public static Type of(List<Type> types) {
    Type widest = Collections.max(types, Comparator.comparing(Type::kind));
    if (all(types, Kind::isExactNumber)) {
      return exactNumber(types, widest);
    }
    if (all(types, kind -> kind == widest.kind())) {
      return widest;
    }
    // A double has 53 bits for a whole number: room for an int, but not for a bigint.
    if (all(types, kind -> kind.isFloatingPoint() || (kind.isInteger() && kind != Kind.BIGINT))) {
      return Type.of(Kind.DOUBLE);
    }
    return all(types, kind -> kind == Kind.DATE || kind == Kind.TIMESTAMP) ? widest : STRING;
  }

  private static Type exactNumber(List<Type> types, Type widest) {
    if (widest.kind().isInteger() || !widest.isBounded()) {
      return widest;
    }
    int scale = 0;
    int wholeDigits = 0;
    for (Type type : types) {
      scale = Math.max(scale, type.scale());
      wholeDigits = Math.max(wholeDigits, type.wholeDigits());
    }
    int precision = wholeDigits + scale;
    return precision > Type.MAX_PRECISION ? STRING : Type.decimal(precision, scale);
  }

  private static boolean all(List<Type> types, Predicate<Kind> test) {
    return types.stream().map(Type::kind).allMatch(test);
  }
}
