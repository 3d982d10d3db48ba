package io.widthwise.agent;

import org.apache.hadoop.mapred.Counters;

/** MapReduce's counters, as Hive and Pig both hand them over. */
final class HadoopCounters {
  private HadoopCounters() {}

  static void copy(Counters counters, Reply reply) {
    for (Counters.Group group : counters) {
      for (Counters.Counter counter : group) {
        reply.count(group.getName(), counter.getName(), counter.getValue());
      }
    }
  }
}
