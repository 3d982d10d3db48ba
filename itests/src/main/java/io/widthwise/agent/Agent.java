package io.widthwise.agent;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;

/**
 * The main class of an engine's JVM. Requests come on standard input and replies leave on standard
 * output, so the engine may live in a network namespace of its own.
 */
public final class Agent {
  private Agent() {}

  /** Serves the {@link Engine} whose class the first argument names. */
  public static void main(String[] arguments) throws IOException {
    ObjectOutputStream replies = new ObjectOutputStream(new BufferedOutputStream(System.out));
    replies.flush();
    System.setOut(System.err);
    try {
      Engine engine =
          Class.forName(arguments[0]).asSubclass(Engine.class).getConstructor().newInstance();
      ObjectInputStream requests = new ObjectInputStream(System.in);
      while (true) {
        Request request = (Request) requests.readObject();
        // Pig keeps a script's state in thread locals, and this thread must see the parent go.
        new Thread(() -> send(answer(engine, request), replies)).start();
      }
    } catch (ReflectiveOperationException | IOException | LinkageError e) {
      System.err.println(Reply.failure(e).error());
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private static Reply answer(Engine engine, Request request) {
    try {
      return engine.answer(request);
    } catch (Exception | Error e) {
      return Reply.failure(e);
    }
  }

  private static void send(Reply reply, ObjectOutputStream replies) {
    try {
      replies.writeObject(reply);
      replies.reset();
      replies.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
