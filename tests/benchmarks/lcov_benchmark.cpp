// Writes 500 MB of lcov, and times loading it.

#include "core/base/random.h"
#include "core/coverage/read.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>
#include <fstream>
#include <sys/resource.h>

using namespace tl;

namespace {

constexpr std::streamoff wantedBytes = 500'000'000;

/// As lcov writes it: each test lists every line of every file. It runs a quarter of them.
void writeSuite(const QString& folder)
{
    constexpr int files = 100;
    constexpr int linesPerFile = 400;
    constexpr int linesPerFunction = 20;
    std::ofstream lcov(QFile::encodeName(folder + "/suite.info"));
    std::ofstream outcomes(QFile::encodeName(folder + "/outcomes.csv"));
    outcomes << "test,outcome\n";
    Random random(1);
    for (int test = 0; lcov.tellp() < wantedBytes; ++test) {
        outcomes << "test" << test << (test == 0 ? ",fail\n" : ",pass\n");
        for (int file = 0; file < files; ++file) {
            lcov << "TN:test" << test << "\nSF:/product/src/module" << file << ".cpp\n";
            for (int line = 1; line <= linesPerFile; line += linesPerFunction)
                lcov << "FN:" << line << ",function" << line << '\n';
            for (int line = 1; line <= linesPerFile; ++line)
                lcov << "DA:" << line << ',' << (random.below(4) == 0 ? 1 + random.below(200) : 0) << '\n';
            lcov << "end_of_record\n";
        }
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    writeSuite(folder.path());
    const double megabytes = static_cast<double>(QFileInfo(folder.filePath("suite.info")).size()) / 1e6;

    QElapsedTimer timer;
    timer.start();
    const Run run = readRun({{folder.path()}}).run;
    const double seconds = static_cast<double>(timer.elapsed()) / 1000;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%s\n%.0f MB in %.2f s: %.0f MB/s, peak %ld MB\n", qPrintable(describeRun(run)), megabytes, seconds,
                megabytes / seconds, usage.ru_maxrss * 1024 / 1'000'000);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
