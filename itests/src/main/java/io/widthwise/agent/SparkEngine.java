package io.widthwise.agent;

import static org.apache.commons.lang3.reflect.MethodUtils.invokeMethod;
import static org.apache.commons.lang3.reflect.MethodUtils.invokeStaticMethod;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spark SQL with Hive support. Reflection lets one class serve Spark 3 and 4, and need neither. */
public final class SparkEngine extends SqlEngine {
  private final Class<?> sessionClass = Class.forName("org.apache.spark.sql.SparkSession");
  private final Object first;

  public SparkEngine() throws ReflectiveOperationException {
    Object builder = invokeStaticMethod(sessionClass, "builder");
    first = invokeMethod(invokeMethod(builder, "enableHiveSupport"), "getOrCreate");
  }

  @Override
  Session open() throws ReflectiveOperationException {
    Object spark = invokeMethod(first, "newSession");
    return new Session() {
      @Override
      public Reply run(String statement) throws ReflectiveOperationException {
        // As Spark's own servers do for each statement, so that ADD JAR holds on this thread.
        Object jars = invokeMethod(invokeMethod(spark, "sharedState"), "jarClassLoader");
        Thread.currentThread().setContextClassLoader((ClassLoader) jars);
        invokeStaticMethod(sessionClass, "setActiveSession", spark);
        return collect(invokeMethod(spark, "sql", statement));
      }

      /** Closing one session would stop them all. */
      @Override
      public void close() {}
    };
  }

  private static Reply collect(Object dataset) throws ReflectiveOperationException {
    Reply reply = new Reply();
    for (Object field : (Object[]) invokeMethod(invokeMethod(dataset, "schema"), "fields")) {
      Object type = invokeMethod(invokeMethod(field, "dataType"), "catalogString");
      reply.addColumn((String) invokeMethod(field, "name"), type);
    }
    for (Object row : (List<?>) invokeMethod(dataset, "collectAsList")) {
      List<@Nullable Object> values = new ArrayList<>();
      for (int column = 0; column < reply.columns().size(); column++) {
        values.add(invokeMethod(row, "get", column));
      }
      reply.addRow(values);
    }
    return reply;
  }
}
