<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>platform-testkit</artifactId>
  <description>The checks that every game must pass, and scenarios for its own tests.</description>

  <properties>
    <internal>false</internal>
    <module.name>org.parlour.testkit</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-host</artifactId>
    </dependency>
  </dependencies>
</project>
