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

  <artifactId>skerries</artifactId>
  <description>Skerries: a map that grows, cards from a CSV file, and compound moves.</description>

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
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <!-- A plugin is one jar, so its library goes inside. Parlour brings the API. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>de.siegmar:fastcsv</includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>de.siegmar:fastcsv</artifact>
                  <excludes>module-info.class,META-INF/MANIFEST.MF</excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
