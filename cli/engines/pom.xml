<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.widthwise</groupId>
    <artifactId>widthwise-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>widthwise-engines</artifactId>
  <packaging>pom</packaging>
  <name>Widthwise embedded engines</name>
  <description>Each module lists one engine's jars in its target/classpath.txt.</description>

  <modules>
    <module>hive</module>
    <module>pig</module>
  </modules>

  <properties>
    <!-- A release archive may be read-only, so there bin/widthwise names another folder. -->
    <widthwise.engines>${project.basedir}/..</widthwise.engines>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <executions>
            <execution>
              <id>classpath</id>
              <phase>generate-resources</phase>
              <goals>
                <goal>build-classpath</goal>
              </goals>
              <configuration>
                <includeScope>runtime</includeScope>
                <outputFile>${widthwise.engines}/${widthwise.engine}/target/classpath.txt</outputFile>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
