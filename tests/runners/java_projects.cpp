#include "runners/java_projects.h"

using namespace tl::testing;

namespace java_suite {
namespace {

const QByteArray junit4 =
    "<dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>";
const QByteArray junit5 = "<dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>"
                          "<version>5.14.2</version></dependency>";

/// With settings that would end the run at the first failure, and leave no room for an agent.
QByteArray pom(const QByteArray& name, const QByteArray& content)
{
    return "<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>" + name +
           "</artifactId><version>1</version>" + content + R"(
<properties>
  <maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target>
  <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
</properties>
<build><plugins>
  <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
  <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
  <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version><configuration>
    <argLine>-Dguest=50</argLine>
    <systemPropertyVariables><member>100</member></systemPropertyVariables>
    <skipAfterFailureCount>1</skipAfterFailureCount><testFailureIgnore>false</testFailureIgnore>
  </configuration></plugin>
</plugins></build></project>)";
}

const QByteArray shop = R"(package shop;
public class Shop {
    static final int LEAST = least();
    static int least() {
        return 0;
    }
    public static int price(int amount, boolean member) {
        if (amount < LEAST)
            throw new IllegalArgumentException();
        if (member)
            amount -= 1;
        return amount;
    }
    public static void open() {
        System.out.println("open");
    }
}
)";

const QByteArray jupiterTests = R"(package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
class ShopTest {
    @BeforeAll static void open() { Shop.open(); }
    @Test void guest() { assertEquals(50, Shop.price(Integer.getInteger("guest"), false)); }
    @ParameterizedTest(name = "same") @ValueSource(ints = {10, 100})
    void member(int amount) {
        assertEquals(amount * 9 / 10, Shop.price(amount, true));
    }
    @Nested class Refusals {
        @Test void negative() { assertThrows(IllegalArgumentException.class, () -> Shop.price(-1, true)); }
    }
}
)";

const QByteArray vintageTests = R"(package shop;
import org.junit.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class ShopTest {
    @Parameterized.Parameters(name = "\"\u00e9.*") public static Object[] data() { return new Object[] {false, true}; }
    @Parameterized.Parameter public boolean member;
    @Test public void price() {
        Assert.assertEquals(member ? 90 : 100, Shop.price(Integer.getInteger("member"), member));
    }
}
)";

} // namespace

QByteArray shopSource()
{
    return shop;
}

void writeMavenModules(const ScratchSuite& project)
{
    project.write("pom.xml", pom("all", "<packaging>pom</packaging>"
                                        "<modules><module>the core</module><module>app</module></modules>"));
    project.write("the core/pom.xml", pom("core", "<dependencies>" + junit4 + "</dependencies>"));
    project.write("the core/src/main/java/shop/Shop.java", shop);
    project.write("the core/src/test/java/shop/ShopTest.java", vintageTests);
    project.write("app/pom.xml", pom("app", "<dependencies><dependency><groupId>shop</groupId><artifactId>core"
                                            "</artifactId><version>1</version></dependency>" +
                                                junit5 + "</dependencies>"));
    project.write("app/src/test/java/shop/ShopTest.java", jupiterTests);
}

void writeGradleModules(const ScratchSuite& project)
{
    project.write("settings.gradle", "include 'core', 'app'\n");
    project.write("build.gradle", R"(subprojects { apply plugin: 'java' }
project(':app') {
    repositories { mavenCentral() }
    dependencies { testImplementation project(':core'), 'junit:junit:4.13.2' }
    test { jvmArgs = ['-Dmember=100'] }
}
)");
    project.write("core/src/main/java/shop/Shop.java", shop);
    project.write("app/src/test/java/shop/ShopTest.java", vintageTests);
    project.write("app/src/test/java/shop/OtherTest.java",
                  "package shop; public class OtherTest { @org.junit.Test public void other() { } }\n");
}

void writeRiskyProject(const ScratchSuite& project)
{
    project.write("pom.xml", pom("risky", "<dependencies>" + junit4 + "</dependencies>"));
    project.write("src/main/java/Risky.java", R"(class Risky {
    static void crash() {
        Runtime.getRuntime().halt(9);
    }
    static void hang() {
        while (true)
            Thread.yield();
    }
    static void leave() {
        System.exit(0);
    }
    static void refuse() {
        int none = 0;
        none /= none;
    }
}
)");
    project.write("src/test/java/RiskyTest.java", R"(public class RiskyTest extends junit.framework.TestCase {
    public void testCrash() { Risky.crash(); }
    public void testHang() { Risky.hang(); }
    public void testFine() { }
}
)");
    for (const QByteArray name : {"leave", "refuse"}) {
        project.write("src/test/java/" + name + "Test.java",
                      "public class " + name + "Test { @org.junit.BeforeClass public static void setUp() { Risky." +
                          name + "(); } @org.junit.Test public void never() { } }\n");
    }
}

} // namespace java_suite
