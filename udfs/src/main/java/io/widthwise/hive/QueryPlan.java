package io.widthwise.hive;

import io.widthwise.WidthwiseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Finds a file's partition in the plan, as a job's properties are those of its first table. */
final class QueryPlan {
  private static final String MERGE_JOIN_INPUT = "hive.tez.current.merge.file.prefix";

  private QueryPlan() {}

  /** Null where there is no plan: in a fetch task, and in Spark. */
  static @Nullable PartitionDesc partitionOf(Path file, JobConf job) {
    boolean merging = !job.get(MERGE_JOIN_INPUT, "").isEmpty();
    MapWork work = merging ? (MapWork) Utilities.getMergeWork(job) : Utilities.getMapWork(job);
    if (work == null) {
      return null;
    }
    Map<?, ?> partitions = mapOf(work, "getPathToPartitionInfo");
    for (Path path = file; path != null; path = path.getParent()) {
      Path key = partitions.containsKey(path) ? path : Path.getPathWithoutSchemeAndAuthority(path);
      PartitionDesc partition = (PartitionDesc) partitions.get(key);
      if (partition != null) {
        refuseSharedFolder(work, key, partition);
        return partition;
      }
    }
    return null;
  }

  /** MapReduce reads a folder once for all its tables, with the SerDe of only one of them. */
  private static void refuseSharedFolder(MapWork work, Path folder, PartitionDesc partition) {
    List<?> aliases = (List<?>) mapOf(work, "getPathToAliases").get(folder);
    if (aliases == null || aliases.size() < 2) {
      return;
    }
    for (Object alias : aliases) {
      PartitionDesc other = (PartitionDesc) mapOf(work, "getAliasToPartnInfo").get(alias);
      if (other != null && !Objects.equals(other.getTableName(), partition.getTableName())) {
        throw new WidthwiseException(
            "Cannot read "
                + other.getTableName()
                + " and "
                + partition.getTableName()
                + " in one MapReduce job: they share a folder, and Hive would read both by one"
                + " layout. Run the query on Tez, or copy one table first.");
      }
    }
  }

  /** Hive 4 changed the return types of these getters, so a direct call links to one version. */
  private static Map<?, ?> mapOf(MapWork work, String getter) {
    try {
      return (Map<?, ?>) MapWork.class.getMethod(getter).invoke(work);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot read the query's plan", e);
    }
  }
}
