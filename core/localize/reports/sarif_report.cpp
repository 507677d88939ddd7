#include "core/base/tr.h"
#include "core/localize/reports/report.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace tl {

namespace {

/// Each result becomes a remark in a code review, where more would be noise.
constexpr int mostResults = 20;
/// Lines at least this hot are warnings, and the others notes.
constexpr double warningHeat = 0.9;
constexpr auto ruleId = "suspicious-line"_L1;
constexpr std::array findingRules{"weak-test"_L1, "unchecked-code"_L1};
constexpr auto rootId = "SRCROOT"_L1;

QJsonObject message(QString text)
{
    // A message's brackets could make a link, and its braces a placeholder.
    text.replace(u'\\', u"\\\\"_s).replace(u'[', u"\\["_s).replace(u']', u"\\]"_s);
    return {{u"text"_s, text.replace(u'{', u"{{"_s).replace(u'}', u"}}"_s)}};
}

QString fileUri(const QString& absolutePath)
{
    return QUrl::fromLocalFile(absolutePath).toString(QUrl::FullyEncoded);
}

/// Code review tools read a relative URI from the repository's root, which may lie above the source root.
/// It ends in a slash, or is empty where there is no source root.
QString uriBaseOf(const FaultReport& report)
{
    if (report.sourceRoot.isEmpty())
        return {};
    const QString sourceRoot = QDir(report.sourceRoot).absolutePath();
    for (QDir folder(sourceRoot); !folder.isRoot();) {
        if (folder.exists(u".git"_s))
            return folder.path() + u'/';
        if (!folder.cdUp())
            break;
    }
    return sourceRoot + u'/';
}

QJsonObject artifactLocation(const FaultReport& report, int file, const QString& base)
{
    const QString local = report.sources.value(file);
    QString path = local.isEmpty() ? report.localization->run().files[file] : local;
    if (path.startsWith(base))
        path = path.mid(base.size());
    if (QDir::isAbsolutePath(path))
        return {{u"uri"_s, fileUri(path)}};
    return {{u"uri"_s, QString::fromLatin1(QUrl::toPercentEncoding(path, "/"))}, {u"uriBaseId"_s, rootId}};
}

QJsonObject locationOf(const FaultReport& report, int line, const QString& base)
{
    const Run& run = report.localization->run();
    QJsonObject physical{{u"artifactLocation"_s, artifactLocation(report, run.lines[line].file, base)}};
    if (run.lines[line].number > 0)
        physical[u"region"] = QJsonObject{{u"startLine"_s, run.lines[line].number}};
    QJsonObject location{{u"physicalLocation"_s, physical}};
    if (const QString function = functionOf(run, line); !function.isEmpty())
        location[u"logicalLocations"] = QJsonArray{QJsonObject{{u"name"_s, function}, {u"kind"_s, u"function"_s}}};
    return location;
}

QJsonObject resultOf(const FaultReport& report, const RankedLine& entry, const QString& base)
{
    const QString text = Tr::tr("Suspect %1, with score %2. Failing tests that run this line: %3. Passing tests: %4.")
                             .arg(entry.rankText(), scoreText(entry.score), QString::number(entry.tests.failing),
                                  QString::number(entry.tests.passing));
    return {{u"ruleId"_s, ruleId},
            {u"ruleIndex"_s, 0},
            {u"level"_s, entry.heat >= warningHeat ? u"warning"_s : u"note"_s},
            {u"rank"_s, 100 * entry.heat},
            {u"message"_s, message(text + u' ' + reasonsOf(*report.localization, entry).join(u' '))},
            {u"locations"_s, QJsonArray{locationOf(report, entry.line, base)}},
            {u"properties"_s, QJsonObject{{u"score"_s, entry.score},
                                          {u"rank"_s, entry.rank},
                                          {u"ef"_s, entry.tests.failing},
                                          {u"ep"_s, entry.tests.passing}}}};
}

QJsonObject findingOf(int rule, const QString& text, const QJsonObject& artifact, int line)
{
    const QJsonObject physical{{u"artifactLocation"_s, artifact},
                               {u"region"_s, QJsonObject{{u"startLine"_s, std::max(1, line)}}}};
    return {{u"ruleId"_s, findingRules.at(rule)},
            {u"ruleIndex"_s, rule + 1},
            {u"level"_s, u"note"_s},
            {u"message"_s, message(text)},
            {u"locations"_s, QJsonArray{QJsonObject{{u"physicalLocation"_s, physical}}}}};
}

/// What experiments found: the weak tests, each at the line that it fails to check, and unchecked code.
void addFindings(QJsonArray& results, const FaultReport& report, const QString& base)
{
    const Localization& localization = *report.localization;
    const Run& run = localization.run();
    int weakTests = 0;
    for (const auto& [test, why] : report.explanations) {
        if (why.advice.isEmpty() || ++weakTests > mostResults)
            continue;
        const CodeLine& line = run.lines[localization.guiltyLines.front()];
        results.append(findingOf(0, Tr::tr("%1: %2").arg(run.tests[test].name, why.advice.join(u' ')),
                                 artifactLocation(report, line.file, base), line.number));
    }
    for (const UncheckedCode& code : uncheckedCodeOf(run, *localization.trials)) {
        const QString text =
            Tr::tr("These tests still pass %1: %2").arg(changeText(code.change), fewNames(testNames(run, code.tests)));
        results.append(findingOf(1, text, artifactLocation(report, code.file, base), code.change.line));
    }
}

QJsonObject toolOf()
{
    const QJsonObject rule{
        {u"id"_s, ruleId},
        {u"name"_s, u"SuspiciousLine"_s},
        {u"shortDescription"_s, message(Tr::tr("Failing tests run this line more than passing tests do."))},
        {u"fullDescription"_s,
         message(Tr::tr("Each line is scored by the failing and the passing tests that run it. A high score makes the "
                        "line a likely place of the fault, but does not prove it."))},
        {u"help"_s,
         message(Tr::tr("Read the suspects in the order of their ranks, beside the messages of the failing tests. "
                        "Lines that tie cannot be told apart until a test runs only some of them."))}};
    const auto findingRule = [](int at, const QString& text, const QString& help) {
        return QJsonObject{{u"id"_s, findingRules.at(at)},
                           {u"shortDescription"_s, message(text)},
                           {u"fullDescription"_s, message(text)},
                           {u"help"_s, message(help)}};
    };
    QJsonObject driver{
        {u"name"_s, u"Testloom"_s},
        {u"rules"_s, QJsonArray{rule,
                                findingRule(0, Tr::tr("A test runs the likely fault, and passes."),
                                            Tr::tr("Give the test the check or the input that the message names.")),
                                findingRule(1, Tr::tr("Code that tests run and do not check"),
                                            Tr::tr("Have one of these tests check what the code returns or does."))}}};
    if (const QString version = QCoreApplication::applicationVersion(); !version.isEmpty())
        driver[u"version"] = version;
    return {{u"driver"_s, driver}};
}

QJsonObject invocationOf(const FaultReport& report)
{
    QJsonArray notifications;
    for (const QString& warning : report.warnings)
        notifications.append(QJsonObject{{u"level"_s, u"warning"_s}, {u"message"_s, message(warning)}});
    for (const QString& note : report.localization->notes)
        notifications.append(QJsonObject{{u"level"_s, u"note"_s}, {u"message"_s, message(note)}});
    return {{u"executionSuccessful"_s, true}, {u"toolExecutionNotifications"_s, notifications}};
}

} // namespace

QByteArray sarifReport(const FaultReport& report)
{
    const QString base = uriBaseOf(report);
    QJsonArray results;
    for (const RankedLine& entry : report.ranking(report.level, mostResults)) {
        if (entry.heat > 0)
            results.append(resultOf(report, entry, base));
    }
    addFindings(results, report, base);
    QJsonObject run{
        {u"tool"_s, toolOf()}, {u"invocations"_s, QJsonArray{invocationOf(report)}}, {u"results"_s, results}};
    if (!base.isEmpty()) {
        const QJsonObject root{{u"uri"_s, fileUri(base)}};
        run[u"originalUriBaseIds"] = QJsonObject{{rootId, root}};
    }
    const QJsonObject log{
        {u"$schema"_s, u"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"_s},
        {u"version"_s, u"2.1.0"_s},
        {u"runs"_s, QJsonArray{run}}};
    return QJsonDocument(log).toJson();
}

} // namespace tl
