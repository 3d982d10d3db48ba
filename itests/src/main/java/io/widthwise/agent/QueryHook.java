package io.widthwise.agent;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.MapRedStats;
import org.apache.hadoop.hive.ql.exec.TaskRunner;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.Counters;
import org.apache.tez.common.counters.CounterGroup;
import org.apache.tez.common.counters.TezCounter;
import org.apache.tez.common.counters.TezCounters;

/** Gives each statement a clean start, and keeps its job counters, which JDBC does not carry. */
public final class QueryHook implements ExecuteWithHookContext {
  private static final Queue<Consumer<Reply>> PENDING = new ConcurrentLinkedQueue<>();

  static void install(Configuration conf) {
    conf.set("hive.exec.pre.hooks", QueryHook.class.getName());
    conf.set("hive.exec.post.hooks", QueryHook.class.getName());
  }

  static void moveTo(Reply reply) {
    while (!PENDING.isEmpty()) {
      PENDING.remove().accept(reply);
    }
  }

  @Override
  public void run(HookContext context) {
    if (context.getHookType() == HookContext.HookType.PRE_EXEC_HOOK) {
      // After a read fails, local Tez keeps a flag that makes later tasks drop their rows.
      IOContextMap.clear();
      return;
    }
    for (TaskRunner runner : context.getCompleteTaskList()) {
      TezCounters counters =
          runner.getTask() instanceof TezTask
              ? ((TezTask) runner.getTask()).getTezCounters()
              : null;
      if (counters != null) {
        PENDING.add(reply -> copy(counters, reply));
      }
    }
    Map<String, MapRedStats> jobs = SessionState.get().getMapRedStats();
    if (jobs != null) {
      for (MapRedStats job : jobs.values()) {
        Counters counters = job.getCounters();
        if (counters != null) {
          PENDING.add(reply -> HadoopCounters.copy(counters, reply));
        }
      }
      jobs.clear();
    }
  }

  private static void copy(TezCounters counters, Reply reply) {
    for (CounterGroup group : counters) {
      for (TezCounter counter : group) {
        reply.count(group.getName(), counter.getName(), counter.getValue());
      }
    }
  }
}
