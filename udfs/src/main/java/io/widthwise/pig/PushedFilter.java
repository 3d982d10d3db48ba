package io.widthwise.pig;

import io.widthwise.layout.Layout;
import io.widthwise.rows.RowDecoder;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.apache.pig.Expression;
import org.apache.pig.Expression.BinaryExpression;
import org.apache.pig.Expression.Column;
import org.apache.pig.Expression.Const;
import org.apache.pig.Expression.OpType;
import org.apache.pig.data.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Drops records that a script's FILTER is sure to drop, before tuples are made of them. Pig still
 * runs the FILTER, so whatever is in doubt is kept.
 */
final class PushedFilter implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Not NOT and IS NULL: under them, Pig forgets to undo the names that AS has given. */
  static final List<OpType> OPERATORS =
      Arrays.asList(
          OpType.OP_AND,
          OpType.OP_OR,
          OpType.OP_EQ,
          OpType.OP_NE,
          OpType.OP_LT,
          OpType.OP_LE,
          OpType.OP_GT,
          OpType.OP_GE);

  private final OpType operator;
  private final List<PushedFilter> operands = new ArrayList<>();
  private @Nullable String column;
  private @Nullable Serializable constant;
  private boolean constantFirst;

  /** Keeps what a task needs of an expression, which itself cannot be sent there. */
  PushedFilter(Expression expression) {
    operator = expression.getOpType();
    if (!(expression instanceof BinaryExpression)) {
      return;
    }
    Expression left = ((BinaryExpression) expression).getLhs();
    Expression right = ((BinaryExpression) expression).getRhs();
    if (operator == OpType.OP_AND || operator == OpType.OP_OR) {
      operands.add(new PushedFilter(left));
      operands.add(new PushedFilter(right));
      return;
    }
    constantFirst = left instanceof Const;
    Expression name = constantFirst ? right : left;
    Expression value = constantFirst ? left : right;
    if (name instanceof Column && value instanceof Const) {
      column = ((Column) name).getName();
      constant = (Serializable) ((Const) value).getValue();
    }
  }

  Predicate<RowDecoder> on(Layout layout) {
    if (!operands.isEmpty()) {
      Predicate<RowDecoder> left = operands.get(0).on(layout);
      Predicate<RowDecoder> right = operands.get(1).on(layout);
      return operator == OpType.OP_AND ? left.and(right) : left.or(right);
    }
    if (column == null || constant == null) {
      return row -> true;
    }
    IntPredicate holds = order -> holds(constantFirst ? -order : order);
    return comparing(layout, layout.indexOf(column), constant, holds);
  }

  private static Predicate<RowDecoder> comparing(
      Layout layout, int field, Object bound, IntPredicate holds) {
    FieldObjects objects = new FieldObjects(layout.fields().get(field));
    byte type = objects.pigType();
    if (DataType.findType(bound) != type) {
      return row -> true;
    }
    return row -> {
      Object value = objects.objectOf(row.value(field));
      return value != null
          && (holds.test(DataType.compare(value, bound, type, type))
              || mayHoldIfCast(value, bound, holds));
    };
  }

  /** Pig leaves casts out of what it pushes: {@code (int) x == 3.0} arrives as {@code x == 3.0}. */
  private static boolean mayHoldIfCast(Object value, Object bound, IntPredicate holds) {
    if (!(value instanceof Number) || value instanceof Integer) {
      return false;
    }
    Number number = (Number) value;
    double limit = ((Number) bound).doubleValue();
    boolean exact = value instanceof Long || value instanceof BigDecimal;
    return Double.isNaN(number.doubleValue())
        || holds.test(compare(number.intValue(), limit))
        || holds.test(compare((double) number.longValue(), limit))
        || holds.test(compare(number.floatValue(), limit))
        || (exact && holds.test(compare(number.doubleValue(), limit)));
  }

  /** Unlike {@link Double#compare}, it takes -0.0 for 0.0. */
  private static int compare(double left, double right) {
    return left < right ? -1 : left > right ? 1 : 0;
  }

  private boolean holds(int order) {
    switch (operator) {
      case OP_EQ:
        return order == 0;
      case OP_NE:
        return order != 0;
      case OP_LT:
        return order < 0;
      case OP_LE:
        return order <= 0;
      case OP_GT:
        return order > 0;
      case OP_GE:
        return order >= 0;
      default:
        return true;
    }
  }
}
