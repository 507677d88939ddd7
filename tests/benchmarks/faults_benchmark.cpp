// Diagnoses real faults of Python projects, and measures the ranking, the CC verdicts and the speed of trials.
// usage: faults-benchmark FAULTS.jsonl VERSIONS PYTHON [PROJECTS]
// Each record has "name", "repo", "faulty" (file:line), "args" for pytest and "pythonpath". VERSIONS has a folder of
// that name for each. The runs are kept in the folder PROJECTS, and one that is there already is not made again.

#include "core/base/tr.h"
#include "core/debugging/diagnosing.h"
#include "core/debugging/experiments.h"
#include "core/debugging/runs.h"
#include "core/run/find_suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <cstdio>
#include <set>

using namespace tl;

namespace {

struct Fault {
    QString project;
    LocalizationPtr diagnosis;
    std::vector<int> lines = {};
};

void diagnose(const QJsonObject& record, const QString& folder, const QString& python, const QString& path)
{
    qputenv("PYTHONPATH", QDir(folder).absoluteFilePath(record[u"pythonpath"].toString()).toUtf8());
    const Suite suite =
        findSuites(folder, QStringList{python, u"-m"_s, u"pytest"_s} + record[u"args"].toVariant().toStringList())
            .front();
    const Recording recording = recordFolder(suite, {}, {}, {});
    const Trials trials =
        experiment(suite, localize(std::make_shared<const Run>(recording.run)), {}, [](const Trials&) {}, {});
    ProjectFile project = ProjectFile::openOrCreate(path);
    saveTrials(project, storeRecording(project, recording), trials);
}

double rankOf(const Fault& fault, const Localization& localization, Level level = Level::Line)
{
    std::set<qint64> units;
    for (const int line : fault.lines)
        units.insert(unitOf(localization.run(), line, level));
    for (const RankedLine& entry : localization.ranking(level)) {
        if (units.contains(unitOf(localization.run(), entry.line, level)))
            return entry.rank;
    }
    return double(localization.lines.size() + 1);
}

void printRanks(const char* title, const std::vector<Fault>& faults, const LocalizeOptions& options, bool usesTrials)
{
    std::map<int, int> within{{1, 0}, {3, 0}, {5, 0}, {10, 0}};
    int functions = 0;
    double sum = 0;
    for (const Fault& fault : faults) {
        const LocalizationPtr result =
            withOptions(usesTrials ? fault.diagnosis : withTrials(fault.diagnosis, {}), options);
        const double rank = rankOf(fault, *result);
        sum += rank;
        for (auto& [top, count] : within)
            count += rank <= top ? 1 : 0;
        functions += rankOf(fault, *result, Level::Function) <= 1 ? 1 : 0;
    }
    std::printf("%-20s %2d/%2d/%2d/%2d %8d %9.1f\n", title, within[1], within[3], within[5], within[10], functions,
                sum / double(faults.size()));
}

void printVerdicts(const std::vector<Fault>& faults)
{
    struct Counts {
        int flagged = 0;
        int right = 0;
        int truly = 0;
    };
    std::map<QString, Counts> projects;
    for (const Fault& fault : faults) {
        const Localization& result = *fault.diagnosis;
        for (const int test : result.spectrum->testsThatAre(Role::Passing)) {
            const auto runs = [&](int line) { return hitCount(result.run().tests[test], line) > 0; };
            const bool isCc = std::ranges::any_of(fault.lines, runs);
            for (Counts* counts : {&projects[fault.project], &projects[u"~ all"_s]}) {
                counts->flagged += result.verdicts[test].isCc ? 1 : 0;
                counts->right += result.verdicts[test].isCc && isCc ? 1 : 0;
                counts->truly += isCc ? 1 : 0;
            }
        }
    }
    std::printf("\n%-32s %7s %8s %9s %6s\n", "project", "flagged", "truly CC", "precision", "recall");
    for (const auto& [project, counts] : projects) {
        std::printf("%-32s %7d %8d %9.2f %6.2f\n", qPrintable(project), counts.flagged, counts.truly,
                    double(counts.right) / counts.flagged, double(counts.right) / counts.truly);
    }
}

Fault measure(const QJsonObject& record, const QStringList& arguments, const QDir& projects)
{
    const QString name = record[u"name"].toString();
    const QString path = projects.filePath(name + u".testloom"_s);
    if (!QFile::exists(path))
        diagnose(record, QDir(arguments[2]).filePath(name), arguments[3], path);
    OpenRun opened = openRun({{path}});
    Fault fault{record[u"repo"].toString(), localize(std::make_shared<const Run>(std::move(opened.run)), {}, {}, {}, {},
                                                     std::make_shared<const Trials>(opened.trials))};
    for (const QString& place : record[u"faulty"].toVariant().toStringList()) {
        const int line = findLine(fault.diagnosis->run(), place.section(u':', 0, -2), place.section(u':', -1).toInt());
        if (line >= 0)
            fault.lines.push_back(line);
    }
    std::printf("%-28s %6.1f %6.1f %9.1f %11.1f %6zu %s\n", qPrintable(name),
                rankOf(fault, *withTrials(fault.diagnosis, {})), rankOf(fault, *fault.diagnosis),
                opened.origin.suite.recordingSeconds, opened.trials.seconds, opened.trials.changes.size(),
                qPrintable(opened.trials.obstacle));
    std::fflush(stdout);
    return fault;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QFile list(arguments.value(1));
    if (arguments.size() < 4 || !list.open(QIODevice::ReadOnly))
        throw Error(u"usage: faults-benchmark FAULTS.jsonl VERSIONS PYTHON [PROJECTS]"_s);
    const QTemporaryDir scratch;
    std::vector<Fault> faults;
    std::printf("%-28s %6s %6s %9s %11s %6s\n", "fault", "before", "after", "recording", "experiments", "trials");
    while (!list.atEnd())
        faults.push_back(
            measure(QJsonDocument::fromJson(list.readLine()).object(), arguments, arguments.value(4, scratch.path())));

    std::printf("\n%-20s %11s %8s %9s\n", "ranking", "in 1/3/5/10", "function", "mean rank");
    for (const Formula& formula : formulas())
        printRanks(formula.name, faults, {QString::fromLatin1(formula.name)}, false);
    printRanks("with experiments", faults, {}, true);
    printRanks("and flip", faults, {.strategy = Strategy::Flip}, true);
    printRanks("and trim", faults, {.strategy = Strategy::Trim}, true);
    printVerdicts(faults);
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", qPrintable(error.text()));
    return 1;
}
