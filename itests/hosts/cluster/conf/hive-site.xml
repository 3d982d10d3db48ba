<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:metastore;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>hive.tez.container.size</name><value>1024</value></property>
  <property><name>hive.tez.java.opts</name><value>${widthwise.task.options}</value></property>
  <property><name>hive.notification.event.poll.interval</name><value>-1</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.server2.webui.port</name><value>-1</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
</configuration>
