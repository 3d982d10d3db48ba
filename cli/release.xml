<?xml version="1.0" encoding="UTF-8"?>
<!-- The release archive. It names the engines but does not hold them: bin/widthwise fetches them. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <!-- Modes are stated, so that the builder's umask does not change the archive. -->
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>hql/**</include>
        <include>pig/*.pig</include>
        <include>pom.xml</include>
        <include>cli/engines/pom.xml</include>
        <include>cli/engines/*/pom.xml</include>
        <include>cli/engines/*/conf/*</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/lib</directory>
      <outputDirectory>lib/cli</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${project.basedir}/../bin/widthwise</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../udfs/target/widthwise.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>
</assembly>
