#include "core/debugging/test_file.h"
#include "core/run/find_suite.h"
#include "core/store/source_store.h"
#include "runners/java_projects.h"

#include <QDir>

using namespace tl;
using namespace tl::testing;

namespace one_file {

/// Runs one file of a project that was imported from `imported`, and gives "test: outcome, at line, of count".
QString outcomeOf(const ScratchSuite& project, const QString& file, const QString& imported = {})
{
    const Scratch home;
    ProjectFile stored = ProjectFile::openOrCreate(home.path("project.testloom"));
    const QString folder = QDir(project.path(imported)).canonicalPath();
    saveSource(stored, {.path = folder, .folder = folder, .readAt = QDateTime::currentDateTimeUtc()});
    const QString path = project.path(file);
    SuiteCounts counts;
    const FileOutcome outcome = runTestFile(narrowedTo(suiteOfTestFile(stored, path), path), path,
                                            {.counted = [&](const SuiteCounts& now) { counts = now; }}, {});
    return u"%1: %2 at %3, of %4"_s.arg(outcome.test.name, isFailing(outcome.test.outcome) ? "fail" : "pass")
        .arg(outcome.line)
        .arg(counts.passed + counts.failed);
}

} // namespace one_file

class TestFileTest : public QObject {
    Q_OBJECT

private slots:
    void pytestRunsOnlyTheFile()
    {
        const ScratchSuite project;
        project.write("pytest.ini", "[pytest]\ntestpaths = tests\n");
        project.write("tests/test_broken.py", "import nothing_of_the_kind\n");
        project.write("tests/test_new.py", "def test_sum():\n    total = 1 + 1\n    assert total == 3\n");
        QCOMPARE(one_file::outcomeOf(project, "tests/test_new.py"), "tests/test_new.py::test_sum: fail at 3, of 1");
    }

    void theFileTakesThePlaceOfTheCommandsOwnTests()
    {
        const ScratchSuite project;
        const QString file = project.write("tests/test_new.py", "");
        const auto narrowed = [&](const QString& runner, const QString& command) {
            return commandText(
                narrowedTo({QDir(project.path()).canonicalPath(), runner, commandWords(command)}, file).command);
        };
        QCOMPARE(narrowed("pytest", "pytest -q tests --cov tests -k smoke tests/test_old.py::test_a"),
                 "pytest -q --cov tests -k smoke ./tests/test_new.py");
        QCOMPARE(narrowed("unittest", "python3 -m unittest tests.test_old"), "python3 -m unittest tests/test_new.py");
        QCOMPARE(narrowed("unittest", "python3 manage.py test"), "python3 manage.py test --pattern=test_new.py");
        QCOMPARE(narrowed("jest", "npx -c 'tsc && jest'"), "npx -c 'tsc && jest tests/test_new.py'");
        QCOMPARE(narrowed("vitest", "npm test"), "npm test -- tests/test_new.py");
        QCOMPARE(narrowed("gradle", "./gradlew test"), "./gradlew test --tests test_new");
        QVERIFY(errorOf([&] { narrowed("ctest", "ctest"); }).message().startsWith("Add this file to the build"));
    }

    void goRunsOnlyTheFile()
    {
        const ScratchSuite project;
        project.write("go.mod", "module shop\n\ngo 1.18\n");
        project.write("old_test.go", "package shop\nimport \"testing\"\nfunc TestOld(t *testing.T) { t.Fail() }\n");
        project.write("new_test.go", "package shop\nimport \"testing\"\nfunc TestNew(t *testing.T) {}\n");
        QCOMPARE(one_file::outcomeOf(project, "new_test.go").section("Test", 1), "New: pass at 0, of 1");
    }

    void jestRunsOnlyTheFile()
    {
        const ScratchSuite project;
        project.write("package.json", R"({"scripts": {"test": "jest"}})");
        QFile::link(sourcePath("build/node-packages/node_modules"), project.path("node_modules"));
        project.write("test/old.test.js", "test('old', () => expect(1).toBe(2));\n");
        project.write("test/new.test.js", "test('new', () => {\n    expect(1).toBe(2);\n});\n");
        QCOMPARE(one_file::outcomeOf(project, "test/new.test.js", "test"), "test/new.test.js > new: fail at 2, of 1");
    }

    void mavenRunsOnlyTheClass()
    {
        const ScratchSuite project;
        java_suite::writeMavenModules(project);
        const QString file = "app/src/test/java/shop/NewTest.java";
        project.write(file, "package shop;\nclass NewTest {\n    @org.junit.jupiter.api.Test void sells() {\n"
                            "        throw new AssertionError();\n    }\n}\n");
        QCOMPARE(one_file::outcomeOf(project, file), "app/shop.NewTest#sells: fail at 4, of 1");
    }

    void aFileWithNoRunnerIsRefused()
    {
        const ScratchSuite project;
        project.write("login.robot", "*** Test Cases ***\n");
        QVERIFY(errorOf([&] { one_file::outcomeOf(project, "login.robot"); }).message().startsWith("None of"));
    }

    void findsThePlaceThatALineOfOutputNames()
    {
        const Scratch files;
        const QString path = files.write("tests/test_a.py", "");
        for (const QString& line :
             {u"tests/test_a.py:12: AssertionError"_s, u"  File \"%1\", line 12, in f"_s.arg(path)}) {
            const Location place = placeInOutput(line, files.path()).value_or(Location());
            QCOMPARE(place.file, path);
            QCOMPARE(place.line, 12);
        }
        QVERIFY(!placeInOutput("tests/gone.py:3: Error at example.org:80", files.path()));
    }
};

TL_TEST(TestFileTest)
#include "test_file_test.moc"
