<!-- Maven fetches an extension by itself, while a dependency would take a plugin and all that this needs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>testloom</groupId>
  <artifactId>asm</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <build>
    <extensions>
      <extension>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm</artifactId>
        <version>${asmVersion}</version>
      </extension>
    </extensions>
  </build>
</project>
