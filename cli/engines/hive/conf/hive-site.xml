<?xml version="1.0" encoding="UTF-8"?>
<!--
  Hive and Tez in one JVM. Three system properties place its files: derby.system.home (the
  metastore), widthwise.tables (managed tables) and java.io.tmpdir (all that is temporary).
-->
<configuration>
  <!-- The metastore -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:metastore;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>${widthwise.tables}</value></property>

  <!-- Temporary files -->
  <property><name>hive.exec.scratchdir</name><value>${java.io.tmpdir}/scratch</value></property>
  <property><name>hive.exec.local.scratchdir</name><value>${java.io.tmpdir}/local</value></property>
  <property><name>hive.user.install.directory</name><value>${java.io.tmpdir}/install</value></property>
  <property><name>hadoop.tmp.dir</name><value>${java.io.tmpdir}/hadoop</value></property>
  <property><name>tez.staging-dir</name><value>${java.io.tmpdir}/tez</value></property>

  <!-- Tez without YARN -->
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.runtime.optimize.local.fetch</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.am.tez-ui.webservice.enable</name><value>false</value></property>

  <!-- With two tasks at once in one JVM, queries lose rows and report success. -->
  <property><name>tez.am.inline.task.execution.max-tasks</name><value>1</value></property>

  <!-- As tasks run in turn, each one more only adds its start-up. -->
  <property><name>tez.grouping.min-size</name><value>1000000000</value></property>
  <property><name>hive.exec.reducers.max</name><value>1</value></property>

  <!-- A bad record is as bad on a second attempt. -->
  <property><name>tez.am.task.max.failed.attempts</name><value>1</value></property>

  <!-- No background services -->
  <property><name>hive.notification.event.poll.interval</name><value>-1</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.server2.webui.port</name><value>-1</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>hive.materializedview.rewriting</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
</configuration>
