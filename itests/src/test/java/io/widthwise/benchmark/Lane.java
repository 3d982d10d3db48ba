package io.widthwise.benchmark;

/** An entrant's part in a race. Only a stock lane has a target: how many times faster ours is. */
record Lane(Role role, String label, double target) {
  enum Role {
    OURS,
    STOCK,
    FLOOR,
    LIMIT
  }
}
