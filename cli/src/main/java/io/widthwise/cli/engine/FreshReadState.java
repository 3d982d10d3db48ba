package io.widthwise.cli.engine;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;

/**
 * Runs before each query in the embedded Hive. After a reader fails, Hive keeps a static flag that
 * makes every later task of that name in the JVM drop its rows and report success.
 */
public final class FreshReadState implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) {
    IOContextMap.clear();
  }
}
