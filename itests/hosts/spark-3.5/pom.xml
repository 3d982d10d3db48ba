<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.widthwise</groupId>
    <artifactId>widthwise-hosts</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>widthwise-host-spark-3.5</artifactId>
  <packaging>pom</packaging>
  <name>Widthwise host: Spark SQL 3.5</name>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.12</artifactId>
      <version>3.5.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive_2.12</artifactId>
      <version>3.5.6</version>
    </dependency>
    <!-- The benchmark races it on mainframe files. -->
    <dependency>
      <groupId>za.co.absa.cobrix</groupId>
      <artifactId>spark-cobol_2.12</artifactId>
      <version>2.6.9</version>
    </dependency>
  </dependencies>
</project>
