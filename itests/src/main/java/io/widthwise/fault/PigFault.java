package io.widthwise.fault;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

/** {@code PigFault(value, at, marker)} is the value, but fails once when that equals {@code at}. */
public final class PigFault extends EvalFunc<Integer> {
  @Override
  public Integer exec(Tuple arguments) throws IOException {
    if (arguments.get(0).equals(arguments.get(1))) {
      Fault.strikeOnce((String) arguments.get(2));
    }
    return (Integer) arguments.get(0);
  }
}
