<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Small blocks give a small file many of them, and an odd size cuts records anywhere. -->
  <property><name>dfs.blocksize</name><value>262656</value></property>
  <property><name>dfs.namenode.fs-limits.min-block-size</name><value>1024</value></property>
  <property><name>dfs.replication</name><value>1</value></property>
</configuration>
