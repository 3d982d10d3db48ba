package io.widthwise.itests.files;

import io.widthwise.harness.DocPage;
import io.widthwise.harness.Project;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FileDocsIT {
  @TestFactory
  Stream<DynamicTest> readme() {
    return withExamples("README.md");
  }

  @TestFactory
  Stream<DynamicTest> layouts() {
    return new DocPage("docs/layout.md").examples();
  }

  @TestFactory
  Stream<DynamicTest> hive() {
    return withExamples("docs/hive.md");
  }

  @TestFactory
  Stream<DynamicTest> pig() {
    return withExamples("docs/pig.md");
  }

  @TestFactory
  Stream<DynamicTest> guide() {
    return new DocPage("docs/guide.md").examples();
  }

  private static Stream<DynamicTest> withExamples(String page) {
    return new DocPage(page)
        .with("emp", Project.file("examples/emp.txt"))
        .with("dept", Project.file("examples/dept.txt"))
        .examples();
  }
}
