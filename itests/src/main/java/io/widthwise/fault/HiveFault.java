package io.widthwise.fault;

import org.apache.hadoop.hive.ql.exec.UDF;

/** {@code fault(value, at, marker)} is the value, but fails once when that equals {@code at}. */
@SuppressWarnings("deprecation") // GenericUDF takes five times the code.
public final class HiveFault extends UDF {
  public int evaluate(int value, int at, String marker) {
    if (value == at) {
      Fault.strikeOnce(marker);
    }
    return value;
  }
}
