#include "runners/diagnosis.h"

using namespace tl;
using namespace tl::testing;

// This comes first, since moc loses its way in the raw strings below.
class CtestRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFaultWithNoOptions();
    void honoursTheTeamsFiltersAndOptions();
    void honoursTestProperties();
    void keepsTheCoverageOfGoogleTestCasesThatNeverEnd();
    void splitsACatch2Program();
    void showsWhyASuiteCannotBeBuilt();
    void triesChangedSourceInACopy();
};

namespace ctest_suite {

// Line 6 should take a tenth off.
const QByteArray shop = R"(int price(int amount, int member)
{
    if (amount < 0)
        return 0;
    if (member)
        amount -= 1;
    return amount;
}
)";
const QByteArray cProject = "cmake_minimum_required(VERSION 3.21)\nproject(Shop C)\n";
const QByteArray cppProject = "cmake_minimum_required(VERSION 3.21)\nproject(Shop CXX)\n";
const QStringList shopOutcomes{"guest: pass", "member: fail", "negative: pass"};

/// Its tests are off by default. The member's test runs the program through a shell.
void writeShop(const ScratchSuite& project)
{
    project.write("the shöp/shop.c", shop);
    project.write("CMakeLists.txt", cProject + R"(option(SHOP_BUILD_TESTS "" OFF)
add_library(shop SHARED "the shöp/shop.c")
target_compile_options(shop PUBLIC -O2 -Wall -Werror -pipe)
if(SHOP_BUILD_TESTS)
  add_subdirectory(tests)
endif()
)");
    project.write("tests/CMakeLists.txt", R"(enable_testing()
add_executable(check EXCLUDE_FROM_ALL check.c)
target_link_libraries(check shop)
add_test(NAME guest COMMAND check 50 0 50)
add_test(NAME negative COMMAND check -1 1 0)
add_test(NAME member COMMAND sh -c "\"$0\" 100 1 90" $<TARGET_FILE:check>)
set_tests_properties(guest member PROPERTIES LABELS paying)
if(EXTRA)
  add_test(NAME extra COMMAND sh -c "test \"$CITY\" != Rome")
endif()
)");
    project.write("tests/check.c", "#include <stdlib.h>\nint price(int, int);\nint main(int count, char** words)\n"
                                   "{ return price(atoi(words[1]), atoi(words[2])) != atoi(words[3]); }\n");
}

QList<int> counts(const CliResult& result, const QString& line)
{
    return {rankedLine(result, line)["ef"].toInt(), rankedLine(result, line)["ep"].toInt()};
}

QString topFrame(const CliResult& result, const QString& test)
{
    const QJsonValue frame = testNamed(result, test).value("trace")[0];
    return frame["file"].toString() + ':' + QString::number(frame["line"].toInt());
}

} // namespace ctest_suite

void CtestRunnerTest::findsTheFaultWithNoOptions()
{
    const ScratchSuite project;
    ctest_suite::writeShop(project);
    const CliResult result = project.diagnose();
    QCOMPARE(outcomesOf(result), ctest_suite::shopOutcomes);
    QCOMPARE(result.json()["runner"].toString(), "ctest");
    QCOMPARE(firstSuspects(result), "the shöp/shop.c:6 in price");
    QCOMPARE(ctest_suite::counts(result, "the shöp/shop.c:3"), (QList{1, 2}));
    QCOMPARE(ctest_suite::counts(result, "the shöp/shop.c:7"), (QList{1, 1}));

    const CliResult again = project.diagnose({"--verbose"});
    QVERIFY2(again.err.contains("no work to do") && !again.err.contains("Building C"), qPrintable(again.err));
}

void CtestRunnerTest::honoursTheTeamsFiltersAndOptions()
{
    const ScratchSuite project;
    ctest_suite::writeShop(project);
    QCOMPARE(outcomesOf(project.diagnose({"--", "ctest", "-L", "paying", "--stop-on-failure"})),
             ctest_suite::shopOutcomes.first(2));
    QVERIFY(project.diagnose({"--", "ctest", "-R", "nothing"}).err.contains("No test ran"));
    QVERIFY(project.diagnose({"--", "make", "check"}).err.contains("ctest --test-dir"));

    QVERIFY(runChild({.words = {"cmake", "-Bout", "-DEXTRA=ON"}, .folder = project.path()}, [] {}).succeeded());
    QCOMPARE(outcomesOf(project.diagnose({"--", "ctest", "--test-dir", "out/tests", "-E", "^(g|n)"})),
             (QStringList{"extra: pass", "member: fail"}));

    project.write("CMakePresets.json", R"({"version": 3,
"configurePresets": [{"name": "all", "binaryDir": "${sourceDir}/out", "cacheVariables": {"EXTRA": "ON"}}],
"testPresets": [{"name": "base", "hidden": true, "configurePreset": "all", "environment": {"CITY": "Rome"}},
                {"name": "some", "inherits": "base", "filter": {"include": {"name": "extra|guest"}}}]})");
    QCOMPARE(outcomesOf(project.diagnose({"--", "ctest", "--preset", "some"})),
             (QStringList{"extra: fail", "guest: pass"}));
}

void CtestRunnerTest::honoursTestProperties()
{
    const ScratchSuite project;
    project.write("data/here", "");
    project.write("CMakeLists.txt", ctest_suite::cProject + R"(enable_testing()
function(check name script)
  add_test(NAME ${name} COMMAND sh -c "${script}")
  set_tests_properties(${name} PROPERTIES LABELS any ${ARGN})
endfunction()
check(folder "test -f here" WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/data)
check(variable "test $A = b=cd" ENVIRONMENT A=b=c ENVIRONMENT_MODIFICATION A=string_append:d)
check(inverted "exit 1" WILL_FAIL TRUE)
check(notInverted "exit 0" WILL_FAIL TRUE)
check(matching "echo a{2} && echo b && exit 1" PASS_REGULAR_EXPRESSION "a{2}.b")
check(forbidden "echo oops" FAIL_REGULAR_EXPRESSION oops)
check(disabled "exit 1" DISABLED TRUE)
check(skipped "exit 77" SKIP_RETURN_CODE 77)
check(clean "rm made" FIXTURES_CLEANUP file)
check(user "test -f made" FIXTURES_REQUIRED file)
check(failingUser "test ! -f made" FIXTURES_REQUIRED file)
check(make "touch made" FIXTURES_SETUP file)
)");
    QCOMPARE(outcomesOf(project.diagnose()),
             (QStringList{"clean: pass", "failingUser: fail", "folder: pass", "forbidden: fail", "inverted: pass",
                          "make: pass", "matching: pass", "notInverted: fail", "user: pass", "variable: pass"}));
}

void CtestRunnerTest::keepsTheCoverageOfGoogleTestCasesThatNeverEnd()
{
    const ScratchSuite project;
    project.write("risky.cpp", R"(#include <stdlib.h>
#include <unistd.h>
int crash(int* place) {
    int value = 1;
    value += *place;
    return value;
}
int overflow(int depth) { return overflow(depth + 1) + 1; }
void hang() { for (volatile int i = 0;; i = 1) {} }
void leave() { _exit(0); }
void giveUp() { abort(); }
int atLoad() { return 1; }
int loaded = atLoad();
)");
    project.write("risky_test.cpp", R"(#include <gtest/gtest.h>
int crash(int*), overflow(int);
void hang(), leave(), giveUp();
TEST(Risky, Crash) { crash(nullptr); }
TEST(Risky, Overflow) { overflow(0); }
TEST(Risky, Hang) { hang(); }
TEST(Risky, Leave) { leave(); }
TEST(Risky, Abort) { giveUp(); }
TEST(Risky, Death) { EXPECT_DEATH(giveUp(), ""); }
TEST(Risky, Skip) { GTEST_SKIP(); }
TEST(Risky, DISABLED_Off) { FAIL(); }
struct Sum : testing::TestWithParam<int> {};
TEST_P(Sum, IsTwo) { int one = GetParam(); EXPECT_EQ(crash(&one), 2); }
INSTANTIATE_TEST_SUITE_P(Small, Sum, testing::Values(1, 2));
)");
    project.write("CMakeLists.txt", ctest_suite::cppProject + R"(enable_testing()
find_package(GTest REQUIRED)
add_library(risky SHARED risky.cpp)
add_executable(unit risky_test.cpp)
target_link_libraries(unit risky GTest::gtest_main)
add_test(NAME unit COMMAND unit --gtest_fail_fast)
gtest_discover_tests(unit TEST_FILTER *Death)
)");
    const CliResult result = project.diagnose({"--time-limit", "2"});
    QCOMPARE(outcomesOf(result), (QStringList{"Risky.Death: pass", "unit::Risky.Abort: fail", "unit::Risky.Crash: fail",
                                              "unit::Risky.Death: pass", "unit::Risky.Hang: fail",
                                              "unit::Risky.Leave: fail", "unit::Risky.Overflow: fail",
                                              "unit::Small/Sum.IsTwo/0: pass", "unit::Small/Sum.IsTwo/1: fail"}));
    QCOMPARE(ctest_suite::counts(result, "risky.cpp:4"), (QList{2, 1}));
    QCOMPARE(ctest_suite::counts(result, "risky.cpp:5"), (QList{2, 1}));
    QCOMPARE(ctest_suite::counts(result, "risky.cpp:6"), (QList{1, 1}));
    for (const char* line : {"risky.cpp:8", "risky.cpp:9", "risky.cpp:10"})
        QCOMPARE(ctest_suite::counts(result, line), (QList{1, 0}));
    QCOMPARE(ctest_suite::counts(result, "risky.cpp:11"), (QList{1, 2}));
    QCOMPARE(ctest_suite::counts(result, "risky.cpp:12"), (QList{0, 0}));
    QCOMPARE(ctest_suite::topFrame(result, "unit::Risky.Crash"), "risky.cpp:5");
    QCOMPARE(ctest_suite::topFrame(result, "unit::Risky.Overflow"), "risky.cpp:8");
    QCOMPARE(ctest_suite::topFrame(result, "unit::Risky.Hang"), "risky.cpp:9");
    QCOMPARE(ctest_suite::topFrame(result, "unit::Risky.Abort"), "risky.cpp:11");
    QCOMPARE(ctest_suite::topFrame(result, "unit::Small/Sum.IsTwo/1"), "risky_test.cpp:13");
}

void CtestRunnerTest::splitsACatch2Program()
{
    const ScratchSuite project;
    project.write("shop.cpp", ctest_suite::shop + "int read(int* place) { return *place; }\n");
    project.write("shop_test.cpp", R"(#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif
int price(int, int), read(int*);
TEST_CASE("a \"guest\", [é] \\ (.*) pays", "[shop]") { CHECK(price(50, 0) == 50); }
TEST_CASE("-1", "[shop]") { CHECK(price(-1, 1) == 0); }
TEST_CASE("#member", "[shop]") { CHECK(price(100, 1) == 90); }
TEST_CASE("crash", "[shop]") { read(nullptr); }
TEST_CASE("not chosen") { FAIL(); }
)");
    project.write("CMakeLists.txt", ctest_suite::cppProject + R"(enable_testing()
find_package(Catch2 REQUIRED)
add_executable(unit shop.cpp shop_test.cpp)
target_link_libraries(unit Catch2::Catch2WithMain)
add_test(NAME unit COMMAND unit --abort -r junit [shop])
add_test(NAME one COMMAND unit "\\-1")
)");
    const CliResult result = project.diagnose();
    QCOMPARE(outcomesOf(result), (QStringList{"one: pass", "unit::#member: fail", "unit::-1: pass",
                                              R"(unit::a "guest", [é] \ (.*) pays: pass)", "unit::crash: fail"}));
    QCOMPARE(ctest_suite::counts(result, "shop.cpp:6"), (QList{1, 0}));
    QCOMPARE(ctest_suite::topFrame(result, "unit::#member"), "shop_test.cpp:9");
    QCOMPARE(ctest_suite::topFrame(result, "unit::crash"), "shop.cpp:9");
}

void CtestRunnerTest::showsWhyASuiteCannotBeBuilt()
{
    const ScratchSuite project;
    ctest_suite::writeShop(project);
    project.write("the shöp/shop.c", "int price = missing;\n");
    const CliResult result = project.diagnose();
    QCOMPARE(result.status, 1);
    QVERIFY2(result.err.contains(project.path("the shöp/shop.c:1:13: error")), qPrintable(result.err));
    QVERIFY(result.err.contains("cmake --build"));
}

void CtestRunnerTest::triesChangedSourceInACopy()
{
    const ScratchSuite project;
    ctest_suite::writeShop(project);
    const auto bench = runnerNamed("ctest").openBench(project.suite(), 1, {});
    const auto tried = [&](const char* statement) {
        return bench->run(
            {"the shöp/shop.c", QByteArray(ctest_suite::shop).replace("amount -= 1", statement), {"member"}, 1}, {});
    };
    QCOMPARE(outcomesOf(tried("amount -= 10")), QStringList{"member: pass"});
    QVERIFY(tried("for (;;) {}").tests.at(0).timedOut);
    QVERIFY(!tried("amount -=").isBuilt);
    QCOMPARE(outcomesOf(tried("amount -= __builtin_malloc(1L << 32) ? 1 : 10")), QStringList{"member: pass"});
    QCOMPARE(outcomesOf(tried("amount -= 1")), QStringList{"member: fail"});
    QCOMPARE(contentOf(project.path("the shöp/shop.c")), ctest_suite::shop);
}

TL_TEST(CtestRunnerTest)
#include "ctest_runner_test.moc"
