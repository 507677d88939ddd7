#include "core/run/runners/ctest_frameworks.h"

#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/tr.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tl::ctest {
namespace googletest {
namespace {

constexpr QStringView filter = u"--gtest_filter=";

QStringList listingWords(const QStringList& words, const QString& report)
{
    return words + QStringList{u"--gtest_list_tests"_s, u"--gtest_output=json:"_s + report};
}

std::vector<Case> readListing(const QString&, const QString& report)
{
    if (!QFile::exists(report))
        return {};
    // The value of a parameter may be any bytes.
    const QJsonDocument listing = QJsonDocument::fromJson(QString::fromUtf8(readBytes(report)).toUtf8());
    std::vector<Case> cases;
    for (const QJsonValue suite : listing["testsuites"_L1].toArray()) {
        for (const QJsonValue test : suite["testsuite"_L1].toArray()) {
            cases.push_back({suite["name"_L1].toString() + u'.' + test["name"_L1].toString(),
                             test["file"_L1].toString(), test["line"_L1].toInt()});
        }
    }
    return cases;
}

QString chosenName(const QStringList& words)
{
    return words.filter(filter).value(0).mid(filter.size());
}

QStringList caseWords(const QStringList& words, const QString& name, const QString& report)
{
    return words + QStringList{filter.toString() + name, u"--gtest_output=json:"_s + report, u"--gtest_color=no"_s,
                               u"--gtest_print_time=0"_s};
}

Outcome outcomeOf(const ChildExit& exit, const QString& report)
{
    if (!QFile::exists(report))
        return Outcome::Unknown;
    if (exit.status != 0)
        return Outcome::Failed;
    return readBytes(report).contains(R"("result": "COMPLETED")") ? Outcome::Passed : Outcome::Skipped;
}

QString messageOf(const QString& output)
{
    static const QRegularExpression banner(
        uR"((?m)^(\[[-= A-Z]{10}\] .*|Running main\(\) from .*|Note: (Google Test filter|Randomizing).*| 1 FAILED TEST)\n)"_s);
    return QString(output).remove(banner);
}

const Framework framework{listingWords, readListing, chosenName, caseWords, outcomeOf, messageOf};

} // namespace
} // namespace googletest

namespace catch2 {
namespace {

struct Arguments {
    /// With the program, and without what we set ourselves.
    QStringList options;
    /// Names, patterns and tags.
    QStringList filters = {};
};

Arguments argumentsOf(const QStringList& words)
{
    static const QRegularExpression takesValue(
        u"^(-[ornxwdDfcv]|--(out|reporter|name|abortx|warn|durations|min-duration|input-file|section|verbosity|order|"
        u"rng-seed|use-colour|colour-mode|wait-for-keypress|shard-(count|index)|benchmark-(?!no-)[a-z-]+))$"_s);
    static const QRegularExpression reporting(u"^(-[orv]|--(out|reporter|verbosity))($|[=:])"_s);
    Arguments arguments{{words.first()}};
    for (qsizetype i = 1; i < words.size();) {
        const QStringList option = words.mid(i, words[i].contains(takesValue) ? 2 : 1);
        if (!words[i].startsWith(u'-') || words[i] == u"-f" || words[i] == u"--input-file" ||
            words[i].startsWith(u"--shard-"))
            arguments.filters << option;
        else if (!words[i].contains(reporting))
            arguments.options << option;
        i += option.size();
    }
    return arguments;
}

QStringList listingWords2(const QStringList& words, const QString&)
{
    const auto [options, filters] = argumentsOf(words);
    return options + filters + QStringList{u"--list-test-names-only"_s, u"-v"_s, u"high"_s};
}

std::vector<Case> readListing2(const QString& output, const QString&)
{
    static const QRegularExpression entry(uR"re((?m)^(?|"(#.*)"|(.*))\t@(.*):(\d+)$)re"_s);
    std::vector<Case> cases;
    for (const QRegularExpressionMatch& match : entry.globalMatch(output))
        cases.push_back({match.captured(1), match.captured(2), match.captured(3).toInt()});
    return cases;
}

QStringList listingWords3(const QStringList& words, const QString& report)
{
    const auto [options, filters] = argumentsOf(words);
    return options + filters + QStringList{u"--list-tests"_s, u"-r"_s, u"xml"_s, u"-o"_s, report};
}

std::vector<Case> readListing3(const QString&, const QString& report)
{
    std::vector<Case> cases;
    for (QXmlStreamReader xml(QFile::exists(report) ? readBytes(report) : QByteArray()); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"Name")
            cases.push_back({xml.readElementText()});
        else if (xml.name() == u"File" && !cases.empty())
            cases.back().file = xml.readElementText();
        else if (xml.name() == u"Line" && !cases.empty())
            cases.back().line = xml.readElementText().toInt();
    }
    return cases;
}

QString chosenName(const QStringList& words)
{
    static const QRegularExpression escaped(uR"(\\(.))"_s);
    return argumentsOf(words).filters.join(u'\n').replace(escaped, uR"(\1)"_s);
}

QStringList caseWords(const QStringList& words, const QString& name, const QString&)
{
    static const QRegularExpression special(uR"(([\\,\[\]"~]|^[-/]))"_s);
    return argumentsOf(words).options + QStringList{QString(name).replace(special, uR"(\\1)"_s), u"-r"_s, u"console"_s};
}

Outcome outcomeOf(const ChildExit& exit, const QString&)
{
    static const QRegularExpression summary(u"(?m)^(All tests passed|test cases: |No tests ran)"_s);
    static const QRegularExpression skipped(u"(?m)^(test cases: +1 \\| +1 skipped|No tests ran)"_s);
    if (!exit.output.contains(summary))
        return Outcome::Unknown;
    return exit.output.contains(skipped) ? Outcome::Skipped : exit.status == 0 ? Outcome::Passed : Outcome::Failed;
}

QString messageOf(const QString& output)
{
    static const QRegularExpression banner(
        uR"((?m)^(Filters: .*|Randomness seeded to: .*|~{79}\n(?:.+\n)+|-{79}\n(?:.+\n)+?\.{79}\n|={79}\n(?:.+\n)+)\n?)"_s);
    return QString(output).remove(banner);
}

const Framework version2{listingWords2, readListing2, chosenName, caseWords, outcomeOf, messageOf};
const Framework version3{listingWords3, readListing3, chosenName, caseWords, outcomeOf, messageOf};

} // namespace
} // namespace catch2

const Framework* frameworkOf(const QString& program)
{
    QFile file(program);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes)
        return nullptr;
    const QByteArrayView content(bytes, file.size());
    // These symbols register a case, and are there however the framework is linked.
    if (content.contains("_ZN7testing8internal23MakeAndRegisterTestInfo"))
        return &googletest::framework;
    if (content.contains("_ZN5Catch7AutoRegC"))
        return content.contains("--list-test-names-only") ? &catch2::version2 : &catch2::version3;
    return nullptr;
}

} // namespace tl::ctest
