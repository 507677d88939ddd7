#include "localize_options.h"

#include <QFileInfo>

namespace tl::cli {

namespace {

constexpr int mostThreads = 1024;

/// The names of a table of formulas, detectors or formats.
template <typename Table>
QStringList namesOf(const Table& table)
{
    QStringList names;
    for (const auto& entry : table)
        names << QString::fromLatin1(entry.name);
    return names;
}

QStringList pcaCriteria()
{
    return {u"dimensions"_s, u"variance"_s};
}

void declareInput(Arguments& arguments)
{
    arguments.addOption(u"failing"_s, u"TEST"_s, Tr::tr("Localize for this failing test only. May be repeated."));
    arguments.addOption(u"group"_s, u"N"_s, Tr::tr("Localize for this group of failing tests only."));
    arguments.addFlag(u"include-tests"_s, Tr::tr("Rank the lines of test code too."));
    arguments.addOption(u"test-pattern"_s, u"REGEX"_s, Tr::tr("What the paths of test code match."));
    arguments.addOption(u"faulty"_s, u"FILE:LINE"_s, Tr::tr("A faulty line, to measure the cost. May be repeated."));
    arguments.addOption(u"innocent"_s, u"FILE:LINE"_s, Tr::tr("A line that is not the fault. May be repeated."));
    arguments.addOption(u"confirm"_s, u"TEST"_s, Tr::tr("A passing test that is CC. May be repeated."));
    arguments.addOption(u"clear"_s, u"TEST"_s, Tr::tr("A passing test that is not CC. May be repeated."));
}

void declareMethod(Arguments& arguments)
{
    const auto addChoice = [&arguments](const QString& name, const QStringList& names, const QString& help) {
        arguments.addOption(name, u"NAME"_s, help.arg(names.join(u", "_s)), names.first());
    };
    const auto addNumber = [&arguments](const QString& name, const QString& help, auto fallback) {
        arguments.addOption(name, u"N"_s, help, QString::number(fallback));
    };
    const DetectorOptions defaults;
    addChoice(u"formula"_s, namesOf(formulas()), Tr::tr("How lines are scored: %1."));
    addChoice(u"detector"_s, namesOf(detectors()), Tr::tr("How coincidentally correct (CC) tests are found: %1."));
    addChoice(u"strategy"_s, strategyNames(), Tr::tr("What becomes of CC tests: %1."));
    addChoice(u"pca"_s, pcaCriteria(), Tr::tr("What the ensembles keep three fifths of: %1."));
    addNumber(u"combo"_s, Tr::tr("The ensembles' features: lines (1), pairs (2) or triples (3)."), defaults.combo);
    addNumber(u"chunk"_s, Tr::tr("The passing tests that an ensemble judges at a time (K)."), defaults.chunkSize);
    addNumber(u"parts"_s, Tr::tr("The models that vote on each test (p)."), defaults.parts);
    addNumber(u"trees"_s, Tr::tr("The trees of a forest."), defaults.trees);
    addNumber(u"seed"_s, Tr::tr("The seed of all randomness."), defaults.seed);
    addNumber(u"threads"_s, Tr::tr("The threads to use; 0 is one a core."), defaults.threads);
    addChoice(u"by"_s, levelNames(), Tr::tr("What is ranked: %1."));
}

void declareOutput(Arguments& arguments)
{
    arguments.addOption(u"top"_s, u"N"_s, Tr::tr("List only the best N. The table has 20, and JSON all."));
    arguments.addFlag(u"in-trace"_s, Tr::tr("List only lines that a failure's stack trace names."));
    arguments.addOption(u"changed-since"_s, u"REVISION"_s, Tr::tr("List only lines changed since a git revision."));
    arguments.addOption(u"explain"_s, u"TEST"_s, Tr::tr("Say why this test has its verdict. May be repeated."));
    arguments.addFlag(u"compare"_s, Tr::tr("With faulty lines, give the cost of every detector and feature set."));
    arguments.addOption(u"against"_s, u"RUN"_s, Tr::tr("Compare with this run of the project."));
    declareReportOptions(arguments);
}

} // namespace

void declareReportOptions(Arguments& arguments)
{
    arguments.addOption(u"format"_s, u"NAME"_s,
                        Tr::tr("Print a report: %1.").arg(namesOf(reportFormats()).join(u", "_s)));
    arguments.addOption(u"output"_s, u"FILE"_s, Tr::tr("Save the report, in the format of the file's extension."));
}

void declareLocalizeOptions(Arguments& arguments)
{
    declareInput(arguments);
    declareMethod(arguments);
    declareOutput(arguments);
}

LocalizeOptions localizeOptionsOf(const Arguments& arguments)
{
    const auto chosen = [&arguments](const QString& option, const QStringList& names) {
        return names[arguments.choice(option, names)];
    };
    const auto number = [&arguments](const QString& option, int least, int most) {
        return static_cast<int>(arguments.integer(option, least, most));
    };
    LocalizeOptions options;
    options.formula = chosen(u"formula"_s, namesOf(formulas()));
    options.detector = chosen(u"detector"_s, namesOf(detectors()));
    options.strategy = static_cast<Strategy>(arguments.choice(u"strategy"_s, strategyNames()));
    options.ensemble.pca = static_cast<PcaCriterion>(arguments.choice(u"pca"_s, pcaCriteria()));
    options.ensemble.combo = number(u"combo"_s, 1, greatestCombo);
    options.ensemble.chunkSize = number(u"chunk"_s, 1, greatestChunk);
    options.ensemble.parts = number(u"parts"_s, 1, mostParts);
    options.ensemble.trees = number(u"trees"_s, 1, mostTrees);
    options.ensemble.threads = number(u"threads"_s, 0, mostThreads);
    options.ensemble.seed = arguments.integer(u"seed"_s, 0, LLONG_MAX);
    options.scope.includeTestCode = arguments.isSet(u"include-tests"_s);
    options.scope.failingTests = arguments.values(u"failing"_s);
    if (arguments.isSet(u"group"_s) && arguments.isSet(u"failing"_s))
        throw UsageError{Tr::tr("Give either --group or --failing.")};
    return options;
}

const ReportFormat* reportFormatOf(const Arguments& arguments)
{
    const QStringList names = namesOf(reportFormats());
    if (arguments.value(u"format"_s).compare(u"markdown", Qt::CaseInsensitive) == 0)
        return &reportFormats()[names.indexOf(u"md")];
    if (arguments.isSet(u"format"_s))
        return &reportFormats()[arguments.choice(u"format"_s, names)];
    if (!arguments.wantsJson() && !arguments.isSet(u"output"_s))
        return nullptr;
    const QString name = arguments.wantsJson() ? u"json"_s : QFileInfo(arguments.value(u"output"_s)).suffix().toLower();
    if (!names.contains(name))
        throw UsageError{Tr::tr("--output needs --format, or one of these extensions: %1.").arg(names.join(u", "_s))};
    return &reportFormats()[names.indexOf(name)];
}

std::vector<LinePlace> placesOf(const Arguments& arguments, const QString& option)
{
    std::vector<LinePlace> places;
    for (const QString& text : arguments.values(option)) {
        bool isNumber = false;
        places.push_back({text.section(u':', 0, -2).trimmed(), text.section(u':', -1).toInt(&isNumber)});
        if (!isNumber || !text.contains(u':'))
            throw UsageError{Tr::tr("--%1 takes FILE:LINE, not '%2'.").arg(option, text)};
    }
    return places;
}

} // namespace tl::cli
