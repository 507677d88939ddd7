#pragma once

#include "core/base/progress.h"
#include "core/coverage/run.h"

#include <QHash>

#include <map>

namespace tl {

/// Coverage past these limits is refused. docs/coverage.md states them.
namespace limits {
constexpr std::size_t runTests = 1'000'000;
constexpr qsizetype runFiles = 500'000;
constexpr std::size_t runLines = 5'000'000;
constexpr std::size_t runHits = 250'000'000;

/// Each takes how many there are so far, and at the limit throws an Error that names no file.
void requireRoomForTest(std::size_t count);
void requireRoomForLine(std::size_t count);
void requireRoomForHit(std::size_t count);
} // namespace limits

/// A test while it is being read.
struct DraftTest {
    /// Its hits are in any order, and may repeat a line.
    TestRecord record;
    /// The coverage file that it may have to be named after.
    QString file = {};
    /// Whether the format says only that a line ran, not how often.
    bool uncounted = false;
    /// Whether `file` has the name of the object file that it describes, so that its folder is the likelier name.
    bool namedAfterObject = false;
};

/// Gathers coverage in whatever order files give it. Repeated records add up.
/// Passing a limit throws an Error that names no file.
class RunBuilder {
public:
    /// Each of these returns the index of what it names, which is added if it is new.
    int file(const QString& path);
    std::uint32_t line(int file, int number)
    {
        // Each test lists the lines in the same order, so the line after the last one is nearly always meant.
        if (m_likelyLine < m_lines.size() && m_lines[m_likelyLine].number == number &&
            m_lines[m_likelyLine].file == file)
            return m_likelyLine++;
        return lookUpLine(file, number);
    }
    int test(const QString& name);
    /// The one test that a file of coverage stands for.
    int testOfFile(const QString& path);

    void hit(int test, std::uint32_t line, std::uint32_t count);

    /// `last` is 0 where the format does not say: the function then lasts until the next.
    void addFunction(int file, int first, int last, const QString& name);
    bool hasFunction(int file, int first) const { return m_details[file].functions.contains(first); }

    const QStringList& files() const { return m_files; }
    /// Files that get the same path become one.
    void renameFile(int file, const QString& path) { m_files[file] = path; }
    /// Tests that get the same name become one, and those that are left with none are dropped.
    std::vector<DraftTest>& tests() { return m_tests; }

    Run finish(const Progress& progress = {}) &&;

private:
    struct Function {
        int last = 0;
        QString name;
    };
    struct FileDetails {
        QHash<int, std::uint32_t> lines;
        /// By first line.
        std::map<int, Function> functions;
    };

    std::uint32_t lookUpLine(int file, int number);
    int addTest(DraftTest draft);
    void flush();
    void nameFunctions(Run& run);
    std::vector<std::uint32_t> sortLines(Run& run) const;
    void mergeNamesakes();

    QStringList m_files;
    std::vector<FileDetails> m_details;
    QHash<QString, int> m_fileIndex;
    std::vector<CodeLine> m_lines;
    std::uint32_t m_likelyLine = 0;
    std::vector<DraftTest> m_tests;
    QHash<QString, int> m_namedTests;
    QHash<QString, int> m_fileTests;
    /// The latest hits wait here, so that a test's own vector grows seldom and wastes little.
    std::vector<Hit> m_pending;
    int m_pendingTest = -1;
    std::size_t m_hitCount = 0;
};

} // namespace tl
