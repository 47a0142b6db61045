<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hex</artifactId>
  <description>Hex, on a map of hexes.</description>

  <dependencies>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
  </build>
</project>
