package io.widthwise.agent;

/** One host's adapter. Its public constructor starts the host. */
public interface Engine {
  Reply answer(Request request) throws Exception;
}
