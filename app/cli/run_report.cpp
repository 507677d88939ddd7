#include "run_report.h"

#include "localize_options.h"
#include "localize_text.h"
#include "open_project.h"
#include "terminal.h"

#include "core/base/output.h"
#include "core/coverage/changes.h"
#include "core/debugging/localizing.h"

namespace tl::cli {

namespace {

int testNamed(const Run& run, const QString& name)
{
    const int test = findTest(run, name);
    if (test < 0)
        throw Error(Tr::tr("The run has no test called '%1'.").arg(name));
    return test;
}

/// The command line's marks are not saved.
Marks withGivenMarks(Marks marks, const Run& run, const Arguments& arguments)
{
    if (arguments.isSet(u"faulty"_s))
        std::erase_if(marks.lines, [](const auto& mark) { return mark.second == LineMark::Faulty; });
    for (const auto& [option, mark] : {std::pair(u"innocent"_s, LineMark::Innocent), {u"faulty"_s, LineMark::Faulty}}) {
        for (const LinePlace& typed : placesOf(arguments, option))
            marks.lines[resolveLine(run, typed)] = mark;
    }
    for (const auto& [option, isCc] : {std::pair(u"clear"_s, false), {u"confirm"_s, true}}) {
        for (const QString& name : arguments.values(option)) {
            if (run.tests[testNamed(run, name)].outcome != Outcome::Passed)
                throw Error(Tr::tr("'%1' did not pass, so it cannot be CC.").arg(name));
            marks.verdicts[name] = isCc;
        }
    }
    return marks;
}

QStringList testsOfGroup(const Localization& localization, qint64 number)
{
    const std::vector<FailureGroup>& groups = localization.groups;
    if (number > std::ssize(groups))
        throw Error(Tr::tr("There is no group %1: the failing tests make %2.").arg(number).arg(groups.size()));
    return testNames(localization.run(), groups[number - 1].tests);
}

/// A given faulty line that no test runs is a warning beside one that is run, and an error alone.
void checkFaultyLines(const Localization& localization, const Arguments& arguments)
{
    if (localization.testCount().failing == 0)
        return;
    for (const LinePlace& typed : placesOf(arguments, u"faulty"_s)) {
        const LinePlace place = resolveLine(localization.run(), typed);
        const int line = findLine(localization.run(), place.file, place.line);
        if (line >= 0 && localization.ranked(line))
            continue;
        const QString message = Tr::tr("The faulty line %1:%2 is not ranked: no test runs it, or it is test code.")
                                    .arg(place.file, QString::number(place.line));
        if (localization.faultyLines.empty())
            throw Error(message);
        printWarnings({Error(message)});
    }
    if (arguments.isSet(u"compare"_s) && !localization.costs)
        throw Error(Tr::tr("--compare needs a faulty line: give one with --faulty."));
}

void chooseContent(FaultReport& report, const Arguments& arguments, const QString& sourceRoot, const Progress& progress)
{
    const Localization& localization = *report.localization;
    if (report.level == Level::Function && localization.functions.empty())
        throw Error(Tr::tr("This coverage names no functions. Rank by line or by file."));
    if (arguments.isSet(u"in-trace"_s))
        report.filter = localization.isTraced;
    if (arguments.isSet(u"changed-since"_s)) {
        const QString root = sourceRoot.isEmpty() ? u"."_s : sourceRoot;
        report.filter = bothOf(report.filter,
                               changedLines(localization.run(), root, arguments.value(u"changed-since"_s), progress));
    }
    if (arguments.isSet(u"compare"_s) && localization.costs)
        report.costRows = compareDetectors(report.localization, progress);
}

} // namespace

RunReport::RunReport(const Arguments& arguments)
    : m_arguments(arguments), m_options(localizeOptionsOf(arguments)), m_format(reportFormatOf(arguments)),
      m_group(arguments.isSet(u"group"_s) ? arguments.integer(u"group"_s, 1) : 0)
{
    m_report.level = static_cast<Level>(arguments.choice(u"by"_s, levelNames()));
    m_report.top = arguments.isSet(u"top"_s) ? static_cast<int>(arguments.integer(u"top"_s, 0)) : 0;
}

void RunReport::analyse(OpenRun opened, const QString& project, const Progress& progress)
{
    if (m_arguments.isSet(u"against"_s) && project.isEmpty())
        throw UsageError{Tr::tr("--against needs a project, which keeps the runs.")};
    m_origin = opened.origin;
    m_project = project;
    printWarnings(m_origin.warnings);
    const auto run = std::make_shared<const Run>(std::move(opened.run));
    if (!project.isEmpty())
        m_options.scope.testCodePattern = testCodePattern(ProjectFile::open(project));
    if (m_arguments.isSet(u"test-pattern"_s))
        m_options.scope.testCodePattern = m_arguments.value(u"test-pattern"_s);
    const auto trials = std::make_shared<const Trials>(std::move(opened.trials));
    if (m_group > 0) {
        const LocalizeOptions plain{.detector = u"none"_s, .scope = m_options.scope};
        m_options.scope.failingTests = testsOfGroup(*localize(run, plain, {}, progress, {}, trials), m_group);
    }

    m_report.runName = opened.name;

    m_report.localization =
        localize(run, m_options, withGivenMarks(opened.marks, *run, m_arguments), progress, {}, trials);
    checkFaultyLines(*m_report.localization, m_arguments);
}

void RunReport::setTrials(Trials trials)
{
    m_report.localization = withTrials(m_report.localization, std::make_shared<const Trials>(std::move(trials)));
}

void RunReport::print(const Progress& progress)
{
    const Localization& localization = *m_report.localization;
    std::optional<TestAdviser> adviser;
    if (!m_project.isEmpty()) {
        const SnapshotPtr snapshot = OpenProject(m_project).snapshot();
        adviser.emplace(
            snapshot->corpus, [&] { return snapshot->recommender(); }, localization.spectrum->run);
    }
    chooseContent(m_report, m_arguments, m_origin.sourceRoot, progress);
    std::vector<int> asked;
    for (const QString& name : m_arguments.values(u"explain"_s)) {
        asked.push_back(testNamed(localization.run(), name));
        m_report.explanations[asked.back()] = explain(localization, asked.back());
    }
    if (m_arguments.isSet(u"against"_s))
        m_report.difference = differenceFrom(m_project, m_arguments.value(u"against"_s), localization, progress);
    completeReport(m_report, m_origin, adviser ? &*adviser : nullptr, progress);

    if (!m_format) {
        printLocalization(m_report, asked);
        return;
    }
    for (const QString& note : localization.notes)
        printNote(note);
    deliver(writeReport(m_report, *m_format, m_origin.sourceRoot, progress), m_arguments);
}

void deliver(const QByteArray& report, const Arguments& arguments)
{
    if (arguments.isSet(u"output"_s))
        saveFile(arguments.value(u"output"_s), report);
    else
        printBytes(report);
}

} // namespace tl::cli
