package io.widthwise.benchmark.races;

import io.widthwise.benchmark.Event;
import java.util.List;
import java.util.stream.Stream;

/** Every race, in the order of the report. */
public final class AllRaces {
  private AllRaces() {}

  public static List<Event> list() {
    return Stream.of(
            EmpRaces.list(),
            TpcDsRaces.list(),
            FramingRaces.list(),
            MainframeRaces.list(),
            HiveWriteRaces.list(),
            HiveListRaces.list(),
            HiveReshapeRaces.list(),
            PigRaces.list(),
            PigFunctionRaces.list())
        .flatMap(List::stream)
        .toList();
  }
}
