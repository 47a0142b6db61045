<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.parlour</groupId>
  <artifactId>parlour</artifactId>
  <version>2.0.0</version>
  <packaging>pom</packaging>

  <name>Parlour</name>
  <description>A platform for turn-based tabletop games: write only the rules.</description>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>platform-api</module>
    <module>platform-engine</module>
    <module>platform-table</module>
    <module>platform-terminal</module>
    <module>platform-host</module>
    <module>platform-server</module>
    <module>platform-testkit</module>
    <module>game-goose</module>
    <module>game-snakes</module>
    <module>game-blocks</module>
    <module>game-acquire</module>
    <module>game-cards</module>
    <module>examples/tic-tac-toe</module>
    <module>examples/connect-four</module>
    <module>examples/sealed-bids</module>
    <module>examples/chess</module>
    <module>examples/clues</module>
    <module>examples/guilds</module>
    <module>examples/hamlets</module>
    <module>examples/hex</module>
    <module>examples/kuhn</module>
    <module>examples/skerries</module>
    <module>examples/swing</module>
    <module>launcher</module>
    <module>benchmarks</module>
    <module>distribution</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-31T00:00:00Z</project.build.outputTimestamp>
    <errorprone.checks>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-.*sources/.*</errorprone.checks>
    <!-- Tests are over before the optimising compiler would repay its work. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <!-- False in a module that other projects may depend on, which then has sources and Javadoc, and sets module.name. -->
    <internal>true</internal>
    <maven.source.skip>${internal}</maven.source.skip>
    <maven.javadoc.skip>${internal}</maven.javadoc.skip>
    <!-- The tag of the tests that only the soak profile runs. -->
    <excludedGroups>soak</excludedGroups>
    <parlour.soak>false</parlour.soak>
    <jvm.only>true</jvm.only>
    <jackson.version>3.3.0</jackson.version>
    <jline.version>4.6.0</jline.version>
    <slf4j.version>2.0.20</slf4j.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>de.siegmar</groupId>
        <artifactId>fastcsv</artifactId>
        <version>4.1.0</version>
      </dependency>
      <dependency>
        <groupId>info.picocli</groupId>
        <artifactId>picocli</artifactId>
        <version>4.7.7</version>
      </dependency>
      <dependency>
        <groupId>org.parlour</groupId>
        <artifactId>platform-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.parlour</groupId>
        <artifactId>platform-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.parlour</groupId>
        <artifactId>platform-table</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.parlour</groupId>
        <artifactId>platform-host</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.parlour</groupId>
        <artifactId>platform-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Otherwise each shape of string concatenation is linked at its first use, which slows every start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.8.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <configuration>
          <excludeResources>true</excludeResources>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Apart, so that ./parlour does not download them. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>maven.test.skip</name>
          <value>!true</value>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <version>5.14.5</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <version>3.27.7</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>

    <!-- Apart, since Spark is a large download. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>examples/spark</module>
      </modules>
    </profile>

    <!-- The long tests, and no others. -->
    <profile>
      <id>soak</id>
      <properties>
        <groups>soak | longer-in-soak</groups>
        <parlour.soak>true</parlour.soak>
        <excludedGroups/>
      </properties>
    </profile>

    <!-- What ./parlour builds with: no linters, so that a new JDK's warnings never stop a player. It has its own
         folder, or a later `verify` would take its classes as up to date and lint nothing. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <build>
        <directory>${project.basedir}/target/quick</directory>
        <plugins>
          <!-- The manual and the tests name a jar in one place, whichever build made it. -->
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${project.basedir}/target</outputDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <!-- exports: JSpecify is `requires static`, so that authors need not have it.
                     module: qualified exports name modules that are built later. -->
                <arg>-Xlint:all,-exports,-module,-processing,-serial</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.checks} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.parlour</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.checks} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=org.parlour</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <!-- The Javadoc plugin does not notice that a module's sources have changed. -->
              <execution>
                <id>fresh-javadoc</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${project.build.directory}/reports/apidocs</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <!-- Given the module, javadoc takes what it exports to everyone. The plugin's own list has qualified exports too. -->
              <sourceFileIncludes>
                <include>module-info.java</include>
              </sourceFileIncludes>
              <additionalOptions>
                <option>--module ${module.name}</option>
              </additionalOptions>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <use>false</use>
              <detectOfflineLinks>false</detectOfflineLinks>
              <bottom>Parlour ${project.version}, under the Apache License 2.0.</bottom>
              <additionalJOptions>
                <option>-J-XX:TieredStopAtLevel=1</option>
                <option>-J-XX:+UseSerialGC</option>
              </additionalJOptions>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <!-- The API, the engine, the table and the games also run on Android. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <skip>${jvm.only}</skip>
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-34</artifactId>
                <version>0.12.0</version>
              </signature>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
