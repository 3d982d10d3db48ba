<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.widthwise</groupId>
    <artifactId>widthwise-engines</artifactId>
    <version>0.1.0</version>
    <relativePath>../../cli/engines/pom.xml</relativePath>
  </parent>

  <artifactId>widthwise-hosts</artifactId>
  <packaging>pom</packaging>
  <name>Widthwise hosts</name>
  <description>Each module lists one host's jars in its target/classpath.txt.</description>

  <modules>
    <module>cluster</module>
    <module>hive-3.1</module>
    <module>hive-4.1</module>
    <module>hive-4.2</module>
    <module>pig-0.17</module>
    <module>spark-3.5</module>
    <module>spark-4.0</module>
  </modules>

  <properties>
    <!-- The parent writes the list to engines/engine/target, which here is the module's own. -->
    <widthwise.engines>${project.basedir}</widthwise.engines>
    <widthwise.engine>.</widthwise.engine>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
