package io.widthwise.itests.cli;

import io.widthwise.harness.DocPage;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

final class CommandLinePagesIT {
  @TestFactory
  Stream<DynamicTest> jobs() {
    return new DocPage("docs/jobs.md").examples();
  }

  @TestFactory
  Stream<DynamicTest> commandLine() {
    return new DocPage("docs/command-line.md").examples();
  }

  @TestFactory
  Stream<DynamicTest> ddl() {
    return new DocPage("docs/ddl.md").examples();
  }

  @TestFactory
  Stream<DynamicTest> mainframe() {
    return new DocPage("docs/mainframe.md").examples();
  }
}
