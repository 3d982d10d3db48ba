<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.application.classpath</name><value>${widthwise.task.classpath}</value></property>
  <property><name>mapreduce.jobhistory.address</name><value>localhost:10020</value></property>
  <property><name>mapreduce.map.memory.mb</name><value>512</value></property>
  <property><name>mapreduce.reduce.memory.mb</name><value>512</value></property>
  <property><name>mapreduce.map.java.opts</name><value>${widthwise.task.options}</value></property>
  <property><name>mapreduce.reduce.java.opts</name><value>${widthwise.task.options}</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>16</value></property>
  <property><name>mapreduce.map.speculative</name><value>false</value></property>
  <property><name>mapreduce.reduce.speculative</name><value>false</value></property>
  <property><name>mapreduce.client.submit.file.replication</name><value>1</value></property>
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>512</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>${widthwise.task.options}</value></property>
  <property><name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name><value>100</value></property>

  <!-- A job on less than a block runs inside its master, which saves starting more JVMs. -->
  <property><name>mapreduce.job.ubertask.enable</name><value>true</value></property>

  <!-- Pig asks each finished job for its counters, and would wait for a master that has gone. -->
  <property><name>yarn.app.mapreduce.client-am.ipc.max-retries</name><value>0</value></property>
</configuration>
