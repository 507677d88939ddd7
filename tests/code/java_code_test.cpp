#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class JavaCodeTest : public QObject {
    Q_OBJECT

private slots:
    void followsPageObjectsAndStaticImports();
    void leavesOutGettersThatOnlyGiveArguments();
    void readsTestNgAndTitles();
    void joinsCucumberDefinitionsToFeatures();
};

void JavaCodeTest::followsPageObjectsAndStaticImports()
{
    const char* const base = R"java(package shop.pages;
public abstract class BasePage<T extends BasePage<T>> {
    /** Waits until the {@code spinner} is gone. */
    public T settle() { return (T) this; }
    public abstract void leave();
})java";
    const char* const cart = R"java(package shop.pages;
import lombok.Getter;
public class CartPage extends BasePage<CartPage> {
    @Getter private final Summary summary = new Summary();
    /**
     * Adds an article.
     *
     * @param count how many
     * @return this page
     */
    @Step("Put {name} in the cart")
    public CartPage add(String name, int count) { return this; }
    public CartPage add(String name) { return add(name, 1); }
    @Override public void leave() {}
    private void scroll() {}
    public static class Summary { public double total() { return 1 + 2; } }
})java";
    const char* const test = R"java(package shop.tests;
import static shop.util.Accounts.signIn;
import static shop.util.Stock.*;
import shop.pages.*;
class CartTest {
    @Test void fillsTheCart() {
        step("Sign in", () -> signIn("ann"));
        step("Add two pens", () -> { var refill = refill(); new CartPage().settle().add("pen", 2).leave(); });
        Allure.step("Check the total");
        assertEquals(3, open("/cart", CartPage.class).getSummary().total());
    }
})java";
    const LinkedCode code = linked(
        {{"main/BasePage.java", base},
         {"main/CartPage.java", cart},
         {"main/Accounts.java", "package shop.util; public class Accounts { public static void signIn(String u) {} }"},
         {"main/Stock.java", "package shop.util; public class Stock { public static int refill() { return 1 + 1; } }"},
         {"old/Stock.java", "package old; public class Stock { public static void refill() {} }"},
         {"test/CartTest.java", test}});
    QCOMPARE(stepsOf(code), "Sign in -> Accounts.signIn\n"
                            "Add two pens -> Stock.refill, BasePage.settle, CartPage.add, CartPage.leave\n"
                            "Check the total -> Summary.total\n");
    QCOMPARE(documentationOf(code, "CartPage.add"), "Put {} in the cart. Adds an article. | name | count: how many");
    QCOMPARE(documentationOf(code, "BasePage.settle"), "Waits until the spinner is gone.");
    QVERIFY(!namesOf(code).contains("scroll"));
    QCOMPARE(std::ranges::find(code.functions, "Stock.refill", &Function::name)->definition.module, "shop.util");
}

void JavaCodeTest::leavesOutGettersThatOnlyGiveArguments()
{
    const char* const oven = R"java(public class Oven {
    public static Oven getInstance() { return Holder.of(Oven.class); }
    public int getLimit() { return 200 + 50; }
    public void heat(int degrees) {}
    public void coolDown() { heat = 0; }
})java";
    const char* const test = "class OvenTest { @Test void heatsUp() { "
                             "Oven.getInstance().heat(Oven.getInstance().getLimit()); new Oven().coolDown(); } }";
    QCOMPARE(stepsOf(linked({{"Oven.java", oven}, {"OvenTest.java", test}})), "Heats up -> Oven.heat, Oven.coolDown\n");
}

void JavaCodeTest::readsTestNgAndTitles()
{
    const char* const test = R"java(
@Test public class GateTest {
    private Gate gate;
    @BeforeMethod public void reset() { gate = new Gate(); }
    public void opensForStaff() { gate.open(); }
    @Test(description = "A guest waits") public void t2() { ring(); }
    @Step("Ring the bell") private void ring() { gate.ring(); }
})java";
    QCOMPARE(stepsOf(linked({{"Gate.java", "class Gate { void open() {} void ring() {} }"}, {"GateTest.java", test}})),
             "Opens for staff -> Gate.open\nA guest waits -> Gate.ring\nRing the bell -> Gate.ring\n");
}

void JavaCodeTest::joinsCucumberDefinitionsToFeatures()
{
    const char* const steps = R"java(
import io.cucumber.java.en.*;
public class LampSteps implements En {
    static final String LAMP = "the lamp";
    private final Lamp lamp;
    public LampSteps(Lamp lamp) { Then("it shines", () -> lamp.isLit()); }
    @ParameterType("red|blue") public String colour(String name) { return name; }
    @Given(LAMP + " is {colour}") public void tint(String colour) { lamp.tint(colour); }
    @When("^I wait (\\d+) seconds?$") public void pause(int seconds) { Thread.sleep(seconds); }
})java";
    const LinkedCode code =
        linked({{"Lamp.java", "class Lamp { void tint(String c) {} boolean isLit() { return 1 > 0; } }"},
                {"LampSteps.java", steps},
                {"a.feature", "Feature: a\nScenario: b\nGiven the lamp is red\nAnd the lamp is broken\n"
                              "When I wait 1 second\nThen it shines\n"}});
    QCOMPARE(stepsOf(code), "the lamp is red -> Lamp.tint\nthe lamp is broken ->\n"
                            "I wait 1 second -> LampSteps.pause\nit shines -> Lamp.isLit\n");
    QCOMPARE(code.warnings.at(0).text(), "/suite/a.feature:4: No definition matches the step “the lamp is broken”.");
}

TL_TEST(JavaCodeTest)
#include "java_code_test.moc"
