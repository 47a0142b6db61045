<?xml version="1.0" encoding="UTF-8"?>
<!-- For authors: the manual with the games that it links to, and what `parlour new` copies: a project and the Maven
     wrapper. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0 https://maven.apache.org/xsd/assembly-component-2.2.0.xsd">
  <fileSets>
    <fileSet>
      <directory>src/main/template</directory>
      <outputDirectory>template</outputDirectory>
      <useDefaultExcludes>false</useDefaultExcludes>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>CONTRIBUTING.md</include>
        <include>docs/**</include>
        <include>examples/*/src/main/**</include>
        <include>examples/bots/*</include>
        <include>platform-testkit/src/test/java/org/parlour/testkit/guide/*</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/main/templates</directory>
      <outputDirectory>templates</outputDirectory>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>../mvnw</source>
      <outputDirectory>template</outputDirectory>
    </file>
    <file>
      <source>../mvnw.cmd</source>
      <outputDirectory>template</outputDirectory>
    </file>
    <file>
      <source>../.mvn/wrapper/maven-wrapper.properties</source>
      <outputDirectory>template/.mvn/wrapper</outputDirectory>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <!-- The examples have no pom here, so `dev` finds this one's library beside it. -->
      <outputDirectory>examples/skerries/lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>de.siegmar:fastcsv</include>
      </includes>
    </dependencySet>
  </dependencySets>
</component>
