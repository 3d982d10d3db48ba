package io.widthwise.benchmark;

import java.util.function.Function;

/** A race's name and title, and how to set it up at any size. Only a chosen one is set up. */
public record Event(String name, String title, Function<Bench, Race> setUp) {}
