package io.widthwise.benchmark;

import io.widthwise.benchmark.data.DataCache;
import io.widthwise.harness.Hive;
import io.widthwise.harness.Host;
import io.widthwise.harness.Hosts;
import io.widthwise.harness.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a race is set up with: its size, the data cache and the engines. */
public final class Bench implements AutoCloseable {
  private static final int FEWEST_ROWS = 1000;

  private final Venues venues;
  private final DataCache data;
  private final double size;
  private final Scratch scratch = new Scratch();
  private final List<Hive> sessions = new ArrayList<>();

  Bench(Venues venues, Path data, double size) {
    this.venues = venues;
    this.data = new DataCache(data.toAbsolutePath());
    this.size = size;
  }

  /** The number of rows for this run, given the number at {@code --size 1}. */
  public int rows(int atFullSize) {
    return Math.max(FEWEST_ROWS, Math.toIntExact(Math.round(atFullSize * size)));
  }

  public DataCache data() {
    return data;
  }

  /** A new session on Hive and Tez, with the jar on the server's classpath. */
  public HiveTrack hive() {
    HiveTrack hive = track(venues.of(Host.hive()).hive());
    // Tez's usual 100 ms between heartbeats would round every time up.
    hive.run("SET tez.task.am.heartbeat.interval-ms.max=10");
    return hive;
  }

  /** A new session on a Hive that has the jar by ADD JAR alone, which local Tez does not ship. */
  public HiveTrack hiveWithAddedJar() {
    return track(venues.of(Host.hive().withoutJar()).hive().onMapReduce());
  }

  /** A new session on Spark 3.5 with one core, and with Cobrix. */
  public HiveTrack spark() {
    return track(venues.of(Hosts.spark35()).connect());
  }

  public PigTrack pig() {
    return new PigTrack(venues.of(Host.pig()).pig(), scratch);
  }

  private HiveTrack track(Hive session) {
    sessions.add(session);
    return new HiveTrack(session, data, scratch);
  }

  @Override
  public void close() {
    sessions.forEach(Hive::close);
    scratch.close();
  }
}
