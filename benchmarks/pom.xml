<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Measures the speed of playouts and the strength of the bots.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>platform-host</artifactId>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>game-snakes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>game-blocks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>game-acquire</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>game-cards</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>tic-tac-toe</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.parlour</groupId>
      <artifactId>connect-four</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>2.2.2</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
