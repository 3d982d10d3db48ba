package io.widthwise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.widthwise");

  @Test
  void onlyTheHiveAdapterKnowsHive() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.widthwise.hive..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.hadoop.hive..", "org.apache.hive..", "io.widthwise.hive..")
        .check(CLASSES);
  }

  @Test
  void onlyThePigAdapterKnowsPig() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.widthwise.pig..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.pig..", "org.joda..", "io.widthwise.pig..")
        .check(CLASSES);
  }

  @Test
  void theCoreNeedsOnlyTheJdk() {
    noClasses()
        .that()
        .resideOutsideOfPackages("io.widthwise.hive..", "io.widthwise.pig..", "io.widthwise.hadoop")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache..", "org.slf4j..", "com..", "io.widthwise.hadoop")
        .check(CLASSES);
  }

  @Test
  void packagesDependOneWay() {
    slices().matching("io.widthwise.(*)..").should().beFreeOfCycles().check(CLASSES);
  }
}
