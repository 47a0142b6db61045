<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>platform-terminal</artifactId>
  <description>Draws any game as lines of styled text.</description>

  <properties>
    <internal>false</internal>
    <module.name>org.parlour.terminal</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-table</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal</artifactId>
      <version>${jline.version}</version>
    </dependency>
  </dependencies>
</project>
