#include "draft/drafted_suite.h"

using namespace tl;
using namespace tl::testing;

class OtherDraftsTest : public QObject {
    Q_OBJECT

private slots:
    void writesJava()
    {
        DraftedSuite suite("junit");
        const QString text = suite.draft({R"(Log in as "eve" with password "pw1")", R"(Add 3 "Mug" to the cart)",
                                          R"(Add one "Plate")", "Remove the mug", "Check the cart has 1 item",
                                          "Empty the cart", R"(Remove "Fork" from the cart)", "Expected: It fails"},
                                         "src/test/java/shop/");
        QVERIFY(QFile::exists(suite.path("suite/src/test/java/shop/NewCaseTest.java")));
        QVERIFY2(
            suite.code().contains("import shop.pages.LoginPage;\nclass NewCaseTest {\nprivate LoginPage loginPage;\n"
                                  "@BeforeEach\nvoid openShop() {\nloginPage = new LoginPage();\n}\n"
                                  "@Test\nvoid newCase() {\nCartPage cart = loginPage.logIn(\"eve\", \"pw1\");\n"
                                  "cart.addProduct(\"Mug\", 3);\ncart.addProduct(\"Plate\", 1);\n"
                                  "cart.removeProduct(\"Mug\");\nassertEquals(1, cart.itemCount());\ncart.clear();\n"
                                  "assertThrows(IllegalStateException.class, () -> {\n"
                                  "cart.removeProduct(\"Fork\");\n});\n"),
            qPrintable(text));
        QCOMPARE(suite.unsettled(), QStringList());
        // Java would read this as a line break, and the comment would end.
        QVERIFY(!suite.draft({R"(Sing \u000a System.exit(0);)"}, "src/test/java/shop/").contains(R"(// Sing \u)"));
    }

    void importsAClassOfTheModelsPackage()
    {
        DraftedSuite suite("junit");
        suite.write("suite/src/main/java/shop/Stock.java",
                    "package shop;\npublic class Stock { public static final int ALL = 9; }");
        suite.write("suite/src/test/java/shop/StockTest.java",
                    "package shop;\nimport shop.pages.CartPage;\nclass StockTest {\n  @Test void buysAll() {\n"
                    "    // Buy up the whole stock\n    new CartPage().addProduct(\"Jug\", Stock.ALL);\n  }\n}\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Buy up the whole stock"}, "src/test/java/outlet/");
        QVERIFY2(suite.code().contains("import shop.Stock;"), qPrintable(suite.code()));
    }

    void keepsWhatAStepsMarkerGives()
    {
        DraftedSuite suite("junit");
        QFile::remove(suite.path("suite/src/test/java/shop/CartTest.java"));
        suite.write("suite/src/test/java/shop/StepsTest.java",
                    "package shop;\nimport static io.qameta.allure.Allure.step;\nimport shop.pages.*;\nclass StepsTest "
                    "{\n  @Test void empties() {\n"
                    "    CartPage cart = step(\"Log in as ann\", () -> new LoginPage().logIn(\"ann\", \"pw\"));\n"
                    "    step(\"Empty the cart\", () -> cart.clear());\n  }\n}\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Log in as eve", "Empty the cart"}, "src/test/java/shop/");
        QVERIFY2(suite.code().contains("var cart = new LoginPage().logIn(\"eve\", \"pw\");\nstep(\"Empty the cart\", "
                                       "() -> {\ncart.clear();\n});"),
                 qPrintable(suite.code()));
    }

    void checksTheMessageOfAnExceptionThatItCatches()
    {
        DraftedSuite suite("junit");
        QFile::remove(suite.path("suite/src/test/java/shop/CartTest.java"));
        suite.write(
            "suite/src/test/java/shop/ErrorsTest.java",
            "package shop;\nimport static org.junit.jupiter.api.Assertions.*;\nimport shop.pages.*;\nclass ErrorsTest "
            "{\n"
            "  CartPage cart = new CartPage();\n  @Test void misses() {\n    // Add 1 \"Cup\"\n    "
            "cart.addProduct(\"Cup\", 1);\n"
            "    // When we try to remove \"Jug\"\n"
            "    Exception error = assertThrows(Exception.class, () -> cart.removeProduct(\"Jug\"));\n"
            "    // Then it is refused with \"no Jug\"\n    assertEquals(\"no Jug\", error.getMessage());\n  }\n}\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft(
            {R"(Add 1 "Pot" twice)", R"(Remove "Pot")", R"(Remove "Pan")", R"(Expected: It is refused with "Pan")"},
            "src/test/java/shop/");
        QVERIFY2(suite.code().contains(
                     "cart.addProduct(\"Pot\", 1);\ncart.addProduct(\"Pot\", 1);\ncart.removeProduct(\"Pot\");\n"
                     "Exception error = assertThrows(Exception.class, () -> "
                     "{\ncart.removeProduct(\"Pan\");\n});\nassertEquals(\"Pan\", error.getMessage());"),
                 qPrintable(suite.code()));
        QCOMPARE(suite.unsettled(), QStringList());
    }

    void writesTypeScript()
    {
        DraftedSuite suite("playwright");
        const QString text = suite.draft(
            {R"(Add a todo "Walk")", R"(Rename "Walk" to "Run")", "Expected: One todo is left"}, "specs/more/");
        for (const char* part :
             {"import { test } from '../../fixtures';", "await todoPage.open();",
              "test('New case', async ({ todoPage }) => {",
              "await test.step('Add a todo \"Walk\"', async () => {\nawait todoPage.addTodo('Walk');\n});",
              "await todoPage.rename('Walk', 'Run');", "expect(await todoPage.remainingCount()).toBe(1);"})
            QVERIFY2(suite.code().contains(part), qPrintable(text));
        QCOMPARE(suite.unsettled(), QStringList());
    }

    void takesNoVariableOfALoopAroundItsModel()
    {
        DraftedSuite suite("playwright");
        suite.write("suite/specs/many.spec.ts",
                    "import { test } from '../fixtures';\nfor (const { chore } of [{ chore: 'Mop' }]) {\n"
                    "  test(`renames ${chore}`, async ({ todoPage }) => {\n    // Rename the chore\n"
                    "    await todoPage.rename(chore, 'Done');\n  });\n}\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Rename the chore"}, "specs/");
        QVERIFY2(suite.code().contains("await todoPage.rename(undefined, 'Done');"), qPrintable(suite.code()));
        QCOMPARE(suite.unsettled(), QStringList{"Rename the chore"});
    }

    void expectsARejectionAndCompares()
    {
        DraftedSuite suite("playwright");
        suite.write("suite/specs/errors.spec.ts",
                    "import { expect } from '@playwright/test';\nimport { test } from '../fixtures';\n"
                    "test('needs a title', async ({ todoPage }) => {\n  // Adding a blank todo is refused\n"
                    "  await expect(todoPage.addTodo(' ')).rejects.toThrow('No title');\n});\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft(
            {R"(Complete "Nap")", R"(Expected: It fails with "No such todo")", "Check that at most 2 todos are left"},
            "specs/");
        for (const char* part : {"await expect(todoPage.complete('Nap')).rejects.toThrow('No such todo');",
                                 "expect(await todoPage.remainingCount()).toBeLessThanOrEqual(2);"})
            QVERIFY2(suite.code().contains(part), qPrintable(suite.code()));
        QCOMPARE(suite.unsettled(), QStringList());
    }

    void writesGo()
    {
        DraftedSuite suite("go");
        const QString text = suite.draft({"Create a queue", R"(Push job "a")", R"(Push "b")", "Drop the oldest job",
                                          R"(Push "c")", "Check that the length is 2"},
                                         "new_test.go");
        QVERIFY2(suite.code().contains("q.Drop()\nq.Push(\"c\")\nif q.Length() != 2 {"), qPrintable(text));
        QCOMPARE(suite.statusOf("gofmt", {"-e", "new_test.go"}), 0);
    }

    void writesRuby()
    {
        DraftedSuite suite("rspec");
        suite.draft({"Dim the lamp to 75", "Expected: The brightness is 75"}, "spec/");
        QCOMPARE(suite.code(), "require_relative '../lib/lamp'\nRSpec.describe Lamp do\nlet(:lamp) { Lamp.new }\n"
                               "it 'New case' do\nlamp.dim(75)\nexpect(lamp.brightness).to eq(75)\nend\nend\n");
    }

    void writesRobot()
    {
        DraftedSuite suite("robot");
        suite.draft(
            {"Heat the oven to 220 degrees", "Open the door", "Expected: The temperature is 220", "Bake ${cake}"},
            "new.robot");
        QCOMPARE(suite.code(),
                 "*** Settings ***\nResource    oven.resource\n*** Test Cases ***\nNew case\n"
                 "Heat Oven    220\nOpen Door\nOven Temperature Should Be    220\nFail    Bake \\${cake}\n");
    }

    void writesAFeatureInTheWordsOfItsDefinitions()
    {
        DraftedSuite suite("behave");
        const QString text = suite.draft({"Open an account with 50 euros", "Deposit 20 euros", "Withdraw 5 euros",
                                          "Expected: The balance is 65 euros", "Print 2 statements"},
                                         "features/");
        QCOMPARE(suite.code(), "Feature: New case\nScenario: New case\nGiven an account with 50 euros\n"
                               "When I deposit 20 euros\nAnd I withdraw 5 euros\nThen the balance is 65 euros\n"
                               "When Print 2 statements\n");
        QCOMPARE(suite.unsettled(), QStringList{"Print 2 statements"});
        QVERIFY(text.contains("# @when(\"Print {:d} statements\")"));
    }

    void writesForALibraryThatHasNoTests()
    {
        DraftedSuite suite("pytest");
        suite.write("alone/tools.py", "def sharpen_pencil(colour: str):\n    \"\"\"Sharpen a pencil.\"\"\"\n");
        QFile::remove(suite.path("p.testloom"));
        runCli({"import", suite.path("p.testloom"), suite.path("alone")});
        suite.draft({R"(Sharpen the "red" pencil)"}, "../alone/");
        QCOMPARE(suite.code(), "from tools import sharpen_pencil\ndef test_new_case():\nsharpen_pencil(\"red\")\n");
    }
};

TL_TEST(OtherDraftsTest)
#include "other_drafts_test.moc"
