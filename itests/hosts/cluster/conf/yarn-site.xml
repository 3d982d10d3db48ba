<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>yarn.minicluster.fixed.ports</name><value>true</value></property>
  <property><name>yarn.resourcemanager.hostname</name><value>localhost</value></property>
  <property><name>yarn.scheduler.minimum-allocation-mb</name><value>512</value></property>
  <property><name>yarn.resourcemanager.scheduler.class</name><value>org.apache.hadoop.yarn.server.resourcemanager.scheduler.fifo.FifoScheduler</value></property>
  <property><name>yarn.minicluster.yarn.nodemanager.resource.memory-mb</name><value>4096</value></property>
  <property><name>yarn.nodemanager.disk-health-checker.enable</name><value>false</value></property>
  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>100</value></property>

  <!-- The engine's jars, without Widthwise's: a task gets that only if the engine ships it. -->
  <property><name>yarn.application.classpath</name><value>${widthwise.task.classpath}</value></property>

  <!-- A container that outlives a killed test gives up soon. -->
  <property><name>yarn.resourcemanager.connect.max-wait.ms</name><value>20000</value></property>
  <property><name>yarn.resourcemanager.connect.retry-interval.ms</name><value>1000</value></property>
  <property><name>ipc.client.connect.retry.interval</name><value>200</value></property>
</configuration>
