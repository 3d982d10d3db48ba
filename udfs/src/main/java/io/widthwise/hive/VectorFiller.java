package io.widthwise.hive;

import io.widthwise.layout.FieldType;
import io.widthwise.layout.Kind;
import io.widthwise.values.Value;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;

/** Puts values into one of a batch's vectors. */
final class VectorFiller {
  private interface Store {
    void put(int row, Value value);
  }

  private final ColumnVector vector;
  private final Store store;

  private VectorFiller(ColumnVector vector, Store store) {
    this.vector = vector;
    this.store = store;
  }

  static VectorFiller of(ColumnVector vector, FieldType type) {
    return new VectorFiller(vector, storeOf(vector, type));
  }

  void set(int row, Value value) {
    if (value.isNull()) {
      vector.noNulls = false;
      vector.isNull[row] = true;
    } else {
      store.put(row, value);
    }
  }

  private static Store storeOf(ColumnVector vector, FieldType type) {
    // Booleans, dates and decimals of up to 18 digits are longs here, as they are in a Value.
    if (vector instanceof LongColumnVector) {
      LongColumnVector longs = (LongColumnVector) vector;
      return (row, value) -> longs.vector[row] = value.number();
    }
    if (vector instanceof BytesColumnVector) {
      return bytesStore((BytesColumnVector) vector, type);
    }
    if (vector instanceof DoubleColumnVector) {
      DoubleColumnVector reals = (DoubleColumnVector) vector;
      return (row, value) -> reals.vector[row] = value.real();
    }
    if (vector instanceof DecimalColumnVector) {
      DecimalColumnVector decimals = (DecimalColumnVector) vector;
      return (row, value) -> Writables.setDecimal(value, type.scale(), decimals.vector[row]);
    }
    if (vector instanceof TimestampColumnVector) {
      TimestampColumnVector times = (TimestampColumnVector) vector;
      return (row, value) -> {
        times.time[row] = value.number() * 1000 + value.nanos() / 1_000_000;
        times.nanos[row] = value.nanos();
      };
    }
    return listStore((ListColumnVector) vector, type);
  }

  private static Store bytesStore(BytesColumnVector texts, FieldType type) {
    if (type.kind() != Kind.CHAR) {
      return (row, value) -> texts.setVal(row, value.bytes(), value.start(), value.length());
    }
    // A batch holds a char without its trailing spaces, whatever trim says.
    return (row, value) -> {
      int length = value.length();
      while (length > 0 && value.bytes()[value.start() + length - 1] == ' ') {
        length--;
      }
      texts.setVal(row, value.bytes(), value.start(), length);
    };
  }

  private static Store listStore(ListColumnVector lists, FieldType type) {
    VectorFiller elements = of(lists.child, type);
    return (row, value) -> {
      int needed = lists.childCount + value.length();
      if (needed > lists.child.isNull.length) {
        lists.child.ensureSize(2 * needed, true);
      }
      lists.offsets[row] = lists.childCount;
      lists.lengths[row] = value.length();
      for (int element = 0; element < value.length(); element++) {
        elements.set(lists.childCount++, value.element(element));
      }
    };
  }
}
