package io.widthwise.pig;

import io.widthwise.hadoop.LayoutFile;
import io.widthwise.layout.Field;
import io.widthwise.layout.FieldType;
import io.widthwise.layout.Kind;
import io.widthwise.layout.Layout;
import io.widthwise.rows.RowDecoder;
import io.widthwise.syntax.SyntaxException;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.util.UDFContext;

/** The layout that a LOAD or a STORE names, and what its front end tells its tasks. */
final class PigLayout {
  private static final String TEXT = "layout";

  private final String argument;
  private final Properties shared;

  PigLayout(String argument, Class<?> function, String signature) {
    this.argument = argument;
    shared = UDFContext.getUDFContext().getUDFProperties(function, new String[] {signature});
  }

  /** Properties that Pig carries from the script's planning to its tasks. */
  Properties shared() {
    return shared;
  }

  Layout read(Configuration conf) {
    return use(
        conf,
        layout -> {
          RowDecoder.check(layout);
          return layout;
        });
  }

  /** Runs a step that may find a mistake in the layout. A file is read once, while planning. */
  <T> T use(Configuration conf, Function<Layout, T> step) {
    boolean inFile = argument.startsWith("@");
    if (inFile && shared.getProperty(TEXT) == null) {
      shared.setProperty(TEXT, LayoutFile.read(argument.substring(1), conf));
    }
    try {
      Layout layout = Layout.parse(shared.getProperty(TEXT, argument));
      return step.apply(
          layout.withFields(
              layout.fields().stream().map(PigLayout::inMillis).collect(Collectors.toList())));
    } catch (SyntaxException e) {
      throw inFile ? LayoutFile.invalid(argument.substring(1), e) : e.inLayout();
    }
  }

  private static Field inMillis(Field field) {
    return field.kind() == Kind.TIMESTAMP
        ? field.as(field.name(), FieldType.TIMESTAMP_MILLIS)
        : field;
  }
}
