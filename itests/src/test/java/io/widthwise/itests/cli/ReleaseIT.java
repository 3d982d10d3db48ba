package io.widthwise.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.widthwise.harness.Project;
import io.widthwise.harness.Shell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

final class ReleaseIT {
  private static final short JAVA_8 = 52;

  @AutoClose private final Terminal terminal = new Terminal();

  @Test
  void theJarIsSmallAndHoldsOnlyOurJava8Classes() throws IOException {
    assertThat(Files.size(Project.jar())).isLessThan(1 << 20);
    try (ZipFile jar = new ZipFile(Project.jar().toFile())) {
      List<? extends ZipEntry> files = jar.stream().filter(entry -> !entry.isDirectory()).toList();
      assertThat(files)
          .extracting(ZipEntry::getName)
          .contains("io/widthwise/hive/FixedWidthSerDe.class")
          .allMatch(name -> name.matches("io/widthwise/.*|META-INF/(?!.*\\.class).*"));
      for (ZipEntry file : files) {
        if (file.getName().endsWith(".class")) {
          short version = ByteBuffer.wrap(jar.getInputStream(file).readNBytes(8)).getShort(6);
          assertThat(version).as(file.getName()).isEqualTo(JAVA_8);
        }
      }
    }
  }

  @Test
  void theUnpackedArchiveRunsTheDemoAndStaysAsItWas() {
    Shell shell =
        terminal.run(
            """
            mkdir 'un packed' cache elsewhere
            tar -xzf "$(ls -t "$ROOT"/cli/target/widthwise-*.tar.gz | head -n 1)" -C 'un packed'
            before=$(find 'un packed' | sort)
            export XDG_CACHE_HOME=$PWD/cache
            (cd elsewhere && ../un\\ packed/widthwise-*/bin/widthwise demo)
            diff <(echo "$before") <(find 'un packed' | sort) >&2
            rmdir elsewhere
            """);

    assertThat(shell.status()).as(shell.errors()).isZero();
    List<String> sections = List.of(shell.output().split("\n\n"));
    assertThat(sections).hasSize(6);
    int next = 0;
    for (String language : List.of("hql", "pig")) {
      for (String job : List.of("dept_salaries", "long_to_wide", "wide_to_long")) {
        String heading = "== %s/%s.%s ==\n".formatted(language, job, language);
        String expected = heading + Project.text("examples/expected/" + job + ".tsv");
        assertThat(sections.get(next++).lines())
            .containsExactlyInAnyOrderElementsOf(expected.lines().toList());
      }
    }
    assertThat(terminal.temporaryFiles()).isEmpty();
  }
}
