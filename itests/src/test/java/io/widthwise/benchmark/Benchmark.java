package io.widthwise.benchmark;

import io.widthwise.benchmark.races.AllRaces;
import io.widthwise.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. */
@Command(
    name = "itests/benchmark",
    sortOptions = false,
    showDefaultValues = true,
    description = "Races Widthwise against the stock ways and compares their answers.")
public final class Benchmark implements Callable<Integer> {
  static final double QUICK_SIZE = 0.001;
  private static final double WARM_UP_SHARE = 0.05;

  @Parameters(paramLabel = "RACE", description = "Patterns that a race's name must hold; else all.")
  private List<Pattern> patterns = List.of();

  @Option(names = "--size", description = "Multiplies the number of rows.")
  private double size = 1;

  @Option(names = "--runs", description = "Timed runs of each side. Short races get more.")
  private int runs = 5;

  @Option(names = "--quick", description = "Only compares the answers, on a few rows.")
  private boolean quick;

  @Option(names = "--list", description = "Only lists the races.")
  private boolean list;

  @Option(names = "--report", description = "Only reports the saved times.")
  private boolean report;

  @Option(names = "--data", description = "Where generated data is kept between runs.")
  private Path data = Project.file("itests/target/benchmark/data");

  @Option(names = "--out", description = "Where times, results.md and results.svg are saved.")
  private Path out = Project.file("itests/target/benchmark");

  @Option(names = "--jvm", description = "An option for the engines' JVMs, such as a profiler.")
  private List<String> jvmOptions = List.of();

  @Option(names = "--ours", description = "Runs our side alone and saves nothing: for profiling.")
  private boolean oursAlone;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  private boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Benchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    List<Event> chosen = AllRaces.list().stream().filter(this::isChosen).toList();
    if (chosen.isEmpty()) {
      System.err.println("No race matches " + patterns + ". --list shows their names.");
      return 2;
    }
    if (list) {
      chosen.forEach(event -> System.out.printf("%-26s %s%n", event.name(), event.title()));
      return 0;
    }
    SavedTimes saved = new SavedTimes(out.resolve("times"));
    if (!report) {
      try (Venues venues = quick ? new Venues(jvmOptions) : Venues.forTiming(jvmOptions)) {
        for (Event event : chosen) {
          System.err.println(event.name());
          run(event, venues, saved);
        }
      }
    }
    if (!quick && !oursAlone) {
      List<Outcome> all = saved.of(AllRaces.list());
      Files.createDirectories(out);
      Files.writeString(out.resolve("results.md"), MarkdownTable.of(all));
      Files.writeString(out.resolve("results.svg"), BarChart.of(all));
      System.out.print(MarkdownTable.of(saved.of(chosen)));
      System.err.println("All saved times are in " + out.resolve("results.md") + " and .svg");
    }
    return 0;
  }

  private boolean isChosen(Event event) {
    return patterns.isEmpty() || patterns.stream().anyMatch(p -> p.matcher(event.name()).find());
  }

  private void run(Event event, Venues venues, SavedTimes saved) throws IOException {
    try (Bench small = new Bench(venues, data, quick ? QUICK_SIZE : size * WARM_UP_SHARE)) {
      Race warmUp = prepare(event, small);
      Referee.compare(warmUp);
      if (quick) {
        return;
      }
      Referee.compare(warmUp);
    }
    try (Bench bench = new Bench(venues, data, size)) {
      Race race = prepare(event, bench);
      Outcome outcome = new Outcome(event, race.rows(), Referee.time(race, runs, System.err));
      if (!oursAlone) {
        saved.put(outcome);
      }
    }
  }

  private Race prepare(Event event, Bench bench) {
    Race race = event.setUp().apply(bench);
    return oursAlone ? race.oursAlone() : race;
  }
}
