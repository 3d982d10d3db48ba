package io.widthwise.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.DocPage;
import io.widthwise.harness.Project;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The warehouse jar is safe to drop into any host. */
class JarIT {
  private static final int JAVA_8 = 52;

  @Test
  void isUnderOneMebibyte() throws IOException {
    assertThat(Files.size(Project.jar())).isLessThan(1 << 20);
  }

  @Test
  void holdsOnlyOurOwnClassesForJava8() throws IOException {
    try (JarFile jar = new JarFile(Project.jar().toFile())) {
      List<JarEntry> files = jar.stream().filter(entry -> !entry.isDirectory()).toList();
      assertThat(files).isNotEmpty();
      for (JarEntry file : files) {
        assertThat(file.getName()).matches("io/widthwise/.*|META-INF/.*(?<!\\.class)");
        if (file.getName().endsWith(".class")) {
          DataInputStream header = new DataInputStream(jar.getInputStream(file));
          header.skipNBytes(6);
          assertThat(header.readUnsignedShort()).as(file.getName()).isEqualTo(JAVA_8);
        }
      }
    }
  }

  /** So every test on one engine also shows that the jar does without the other. */
  @Test
  void isTestedOnEachEngineWithoutTheOther() {
    assertThat(Project.text("cli/engines/pig/target/classpath.txt"))
        .doesNotContain("/apache/hive/");
    assertThat(Project.text("cli/engines/hive/target/classpath.txt"))
        .doesNotContain("/apache/pig/");
  }

  @TestFactory
  Stream<DynamicTest> isInstalledAsTheManualSays() {
    return new DocPage("docs/install.md")
        .replacing("hdfs:///apps/widthwise/widthwise.jar", Project.jar().toUri())
        .with("dept", Project.file("examples/dept.txt"))
        .examples();
  }
}
