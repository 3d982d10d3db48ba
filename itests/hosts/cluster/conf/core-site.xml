<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- The cluster has a network namespace to itself, so every service takes its usual port. -->
  <property><name>fs.defaultFS</name><value>hdfs://localhost:8020</value></property>
  <property><name>hadoop.tmp.dir</name><value>${java.io.tmpdir}/hadoop</value></property>
</configuration>
