package io.widthwise.pig;

import io.widthwise.WidthwiseException;
import java.util.List;
import java.util.Locale;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A function whose arguments are checked with its schema, before a job starts. Constructors check
 * nothing, because Pig hides what they throw behind "could not instantiate".
 */
abstract class ReshapeFunction<T> extends EvalFunc<T> {
  static final TupleFactory TUPLES = TupleFactory.getInstance();

  /** The arguments of {@code DEFINE}. */
  final Definition definition;

  ReshapeFunction(String... arguments) {
    definition = new Definition(arguments);
  }

  abstract String usage();

  /** Checks the call, and throws a {@link WidthwiseException} if it is wrong. */
  abstract FieldSchema resultField(@Nullable Schema input) throws FrontendException;

  @Override
  public final Schema outputSchema(@Nullable Schema input) {
    try {
      return new Schema(resultField(input));
    } catch (WidthwiseException | FrontendException e) {
      throw new WidthwiseException(e.getMessage() + " Usage: " + usage());
    }
  }

  final FieldSchema bagOf(@Nullable Schema input, List<FieldSchema> fields)
      throws FrontendException {
    FieldSchema row = new FieldSchema(null, new Schema(fields), DataType.TUPLE);
    FieldSchema source = input == null || input.size() == 0 ? null : input.getField(0);
    String function = getClass().getSimpleName().toLowerCase(Locale.ROOT);
    return new FieldSchema(nameAfter(function, source), new Schema(row), DataType.BAG);
  }

  /** Names a result after its source, so that one statement may hold several without AS. */
  static String nameAfter(String word, @Nullable FieldSchema source) {
    return source == null || source.alias == null
        ? word
        : word + "_" + source.alias.replace("::", "_");
  }

  /** The fields of a bag's tuples, or null if they are not known. */
  static @Nullable List<FieldSchema> fieldsOfBag(FieldSchema bag) {
    if (bag.schema == null || bag.schema.size() == 0) {
      return null;
    }
    FieldSchema first = bag.schema.getFields().get(0);
    Schema row = bag.schema.size() == 1 && first.type == DataType.TUPLE ? first.schema : bag.schema;
    return row == null || row.size() == 0 ? null : row.getFields();
  }

  static boolean isText(FieldSchema field) {
    return field.type == DataType.CHARARRAY
        || field.type == DataType.BYTEARRAY
        || field.type == DataType.NULL;
  }
}
