<?xml version="1.0" encoding="UTF-8"?>
<!-- The release with its own Java, for the kind of system that builds it. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>standalone</id>
  <baseDirectory>parlour-${project.version}</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${parlour.runtime}</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
  </fileSets>
  <componentDescriptors>
    <componentDescriptor>release.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
