package io.widthwise.reshape.packed;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.bytes.Slice;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Scale;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PackerTest {
  @Property(seed = "1")
  void integers(@ForAll long left, @ForAll long right) {
    check(left, right, Comparator.naturalOrder(), (out, n) -> out.putLong(Kind.BIGINT, n));
  }

  @Property(seed = "2")
  void decimals(@ForAll @Scale(3) BigDecimal left, @ForAll @Scale(1) BigDecimal right) {
    check(left, right, Comparator.naturalOrder(), Packer::putDecimal);
    check(left, left.setScale(5), Comparator.naturalOrder(), Packer::putDecimal);
    check(left.toBigInteger(), right.toBigInteger(), BigInteger::compareTo, Packer::putBigInteger);
  }

  @Test
  void floatingPoint() {
    double[] all = {Double.NEGATIVE_INFINITY, -1.5, -0.0, 0.0, Double.MIN_VALUE, 2, Double.NaN};
    for (double left : all) {
      for (double right : all) {
        check(
            left,
            right,
            Comparator.comparing(n -> n + 0.0),
            (out, n) -> out.putDouble(Kind.DOUBLE, n));
      }
    }
  }

  @Property(seed = "3")
  void bytes(@ForAll @Size(max = 3) byte[] left, @ForAll @Size(max = 3) byte[] right) {
    check(
        left,
        right,
        Arrays::compareUnsigned,
        (out, b) -> out.putBytes(Kind.BINARY, b, 0, b.length));
  }

  @Property(seed = "4")
  void timestamps(@ForAll int left, @ForAll int right) {
    LocalDateTime epoch = LocalDateTime.of(1970, 1, 1, 0, 0);
    check(
        epoch.plusNanos(left),
        epoch.plusNanos(right),
        LocalDateTime::compareTo,
        Packer::putTimestamp);
  }

  @Test
  void nullSortsLastInBothDirections() {
    for (boolean reversed : new boolean[] {false, true}) {
      assertThat(key(out -> out.putLong(Kind.BOOLEAN, 0), reversed))
          .isLessThan(key(Packer::putNull, reversed));
    }
  }

  /** Keys compare as their values do, either way up, and a value reads back as it was. */
  private static <T> void check(T left, T right, Comparator<T> order, BiConsumer<Packer, T> put) {
    for (boolean reversed : new boolean[] {false, true}) {
      Slice leftKey = key(out -> put.accept(out, left), reversed);
      Slice rightKey = key(out -> put.accept(out, right), reversed);
      assertThat(Integer.signum(leftKey.compareTo(rightKey)))
          .isEqualTo(Integer.signum(order.compare(left, right)) * (reversed ? -1 : 1));

      Packer value = new Packer();
      put.accept(value, left);
      if (reversed) {
        value.terminate(0);
        value.reverse(0);
      }
      assertThat(new Unpacker().read(value.view(new Slice()))).isEqualTo(left);
    }
  }

  private static Slice key(Consumer<Packer> put, boolean reversed) {
    Packer out = new Packer();
    put.accept(out);
    out.dropSpelling(0);
    out.terminate(0);
    if (reversed) {
      out.reverse(0);
    }
    return out.view(new Slice());
  }
}
