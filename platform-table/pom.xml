<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>platform-table</artifactId>
  <description>A table for front ends to sit at, in process or on a server, and records as files.</description>

  <properties>
    <internal>false</internal>
    <module.name>org.parlour.table</module.name>
    <jvm.only>false</jvm.only>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>
</project>
