<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>platform-engine</artifactId>
  <description>Runs any game: matches, dice, text and bots.</description>

  <properties>
    <internal>false</internal>
    <module.name>org.parlour.engine</module.name>
    <jvm.only>false</jvm.only>
    <!-- Most other modules wait for this one. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-api</artifactId>
    </dependency>
    <dependency>
      <!-- Unicode's own plural rules, which a test holds ours to. -->
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
