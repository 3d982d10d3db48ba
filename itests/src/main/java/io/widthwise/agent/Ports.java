package io.widthwise.agent;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Ports on the loopback address. */
final class Ports {
  static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private Ports() {}

  static int free() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, LOOPBACK)) {
      return socket.getLocalPort();
    }
  }

  /** Waits for a server that opens its port on a thread of its own. */
  static void await(int port) throws IOException, InterruptedException {
    for (int triesLeft = 1200; ; triesLeft--) {
      try {
        new Socket(LOOPBACK, port).close();
        return;
      } catch (ConnectException e) {
        if (triesLeft == 0) {
          throw e;
        }
        Thread.sleep(100);
      }
    }
  }
}
