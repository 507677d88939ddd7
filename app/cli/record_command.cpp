#include "command.h"
#include "core/coverage/read.h"
#include "core/run/record.h"
#include "interruption.h"
#include "terminal.h"

#include <QProcess>

namespace tl::cli {
namespace {

RecordedSuite recordUntilInterrupted(const RecordOptions& options)
{
    try {
        return recordSuite(options, Interruption().progress());
    } catch (const Cancelled&) {
        throw Error(Tr::tr("The recording was interrupted, and nothing was written."));
    }
}

RecordOptions parseOptions(Arguments& arguments)
{
    constexpr int mostJobs = 256;
    const RecordOptions defaults;
    arguments.addFlag(u"gcov"_s, Tr::tr("The program was built with --coverage: read each test's counters with gcov."));
    arguments.addOption(u"gcov-program"_s, u"PROGRAM"_s, Tr::tr("The gcov that fits the compiler, such as gcov-13."),
                        u"gcov"_s);
    arguments.addOption(u"collect"_s, u"COMMAND"_s,
                        Tr::tr("A command that writes the report into {dir} after each test."));
    arguments.addOption(u"time-limit"_s, u"SECONDS"_s, Tr::tr("End a test that takes longer, and count it as failing."),
                        QString::number(defaults.timeLimitSeconds));
    arguments.addOption(u"jobs"_s, u"N"_s, Tr::tr("Run this many tests at a time."), QString::number(defaults.jobs));
    arguments.addEncodingOption();
    const QStringList words = arguments.parse(u"TEST_LIST OUTPUT_FOLDER -- COMMAND…"_s, 3);
    const QStringList command = words.mid(2);
    if (command.filter(u"{test}"_s).isEmpty())
        throw UsageError{Tr::tr("The command must hold {test}, where each test's name goes.")};
    const bool usesGcov = arguments.isSet(u"gcov"_s) || arguments.isSet(u"gcov-program"_s);
    const auto timeLimit = static_cast<int>(arguments.integer(u"time-limit"_s, 1));
    const auto jobs = static_cast<int>(arguments.integer(u"jobs"_s, 1, mostJobs));
    return {readTestList(words[0], arguments.encoding()),
            command,
            words[1],
            QProcess::splitCommand(arguments.value(u"collect"_s)),
            usesGcov ? arguments.value(u"gcov-program"_s) : QString(),
            timeLimit,
            jobs};
}

void record(Arguments& arguments)
{
    const RecordOptions options = parseOptions(arguments);
    const RecordedSuite suite = recordUntilInterrupted(options);
    printWarnings(suite.warnings);
    const Recording recording = readRun({{suite.coveragePath, suite.resultsPath}});
    printWarnings(recording.origin.warnings);

    QJsonArray tests;
    std::vector<QStringList> rows;
    for (const TestResult& result : suite.results) {
        tests.append(QJsonObject{{u"name"_s, result.name}, {u"outcome"_s, wordOfOutcome(result.outcome)}});
        if (result.outcome != Outcome::Passed)
            rows.push_back({wordOfOutcome(result.outcome), result.name});
    }
    if (arguments.wantsJson()) {
        printJson(
            QJsonObject{{u"coverage"_s, suite.coveragePath}, {u"results"_s, suite.resultsPath}, {u"tests"_s, tests}});
        return;
    }
    printTable({}, rows);
    printLine(describeRun(recording.run));
    printLine(Tr::tr("To rank the lines: testloom-cli localize %1").arg(options.output));
}

const Registration recordCommand({95, "record",
                                  QT_TRANSLATE_NOOP("Tr",
                                                    "Run each test alone, and gather its outcome and coverage. In the "
                                                    "command, {test} is the test's name and {dir} "
                                                    "a folder for its report."),
                                  record});

} // namespace
} // namespace tl::cli
