package io.widthwise.harness;

/** An engine refused a statement or failed a job. The message is all that it said. */
public final class EngineFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  EngineFailure(String message) {
    super(message);
  }

  /** The message of the failure that this work must end in. */
  public static String of(Runnable work) {
    try {
      work.run();
    } catch (EngineFailure e) {
      return e.getMessage();
    }
    throw new AssertionError("Expected the engine to fail, but it succeeded");
  }
}
