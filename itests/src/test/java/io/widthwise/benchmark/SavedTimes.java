package io.widthwise.benchmark;

import io.widthwise.benchmark.Lane.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The last outcome of each race, a file each, so that partial runs add up to one table. */
record SavedTimes(Path folder) {
  void put(Outcome outcome) throws IOException {
    List<String> lines = new ArrayList<>(List.of(Long.toString(outcome.rows())));
    outcome
        .seconds()
        .forEach(
            (lane, seconds) ->
                lines.add(
                    lane.role() + "\t" + lane.label() + "\t" + lane.target() + "\t" + seconds));
    Files.createDirectories(folder);
    Files.write(file(outcome.event()), lines);
  }

  /** The outcomes of those of these events that have been run. */
  List<Outcome> of(List<Event> events) throws IOException {
    List<Outcome> outcomes = new ArrayList<>();
    for (Event event : events) {
      if (Files.exists(file(event))) {
        outcomes.add(read(event));
      }
    }
    return outcomes;
  }

  private Outcome read(Event event) throws IOException {
    List<String> lines = Files.readAllLines(file(event));
    Map<Lane, Double> seconds = new LinkedHashMap<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split("\t");
      Lane lane = new Lane(Role.valueOf(cells[0]), cells[1], Double.parseDouble(cells[2]));
      seconds.put(lane, Double.parseDouble(cells[3]));
    }
    return new Outcome(event, Long.parseLong(lines.get(0)), seconds);
  }

  private Path file(Event event) {
    return folder.resolve(event.name() + ".tsv");
  }
}
