<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.cluster.additional.classpath.prefix</name><value>${widthwise.task.classpath}</value></property>
  <property><name>tez.am.resource.memory.mb</name><value>512</value></property>
  <property><name>tez.am.launch.cmd-opts</name><value>${widthwise.task.options}</value></property>
  <property><name>tez.am.launch.cluster-default.cmd-opts</name><value>-server</value></property>
  <property><name>tez.task.launch.cluster-default.cmd-opts</name><value>-server</value></property>
  <property><name>tez.am.tez-ui.webservice.enable</name><value>false</value></property>
  <property><name>tez.am.am-rm.heartbeat.interval-ms.max</name><value>100</value></property>
  <property><name>tez.am.node-blacklisting.enabled</name><value>false</value></property>
  <property><name>tez.runtime.io.sort.mb</name><value>16</value></property>

  <!-- A few blocks for each task, so that a query takes several containers. -->
  <property><name>tez.grouping.min-size</name><value>500000</value></property>
  <property><name>tez.grouping.max-size</name><value>1000000</value></property>
</configuration>
