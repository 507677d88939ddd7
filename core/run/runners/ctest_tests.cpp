#include "core/run/runners/ctest_tests.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tl::ctest {
namespace {

/// Applies one NAME=OPERATION:VALUE of ENVIRONMENT_MODIFICATION.
void modify(QProcessEnvironment& environment, const QString& change, const QProcessEnvironment& original)
{
    const QString name = change.section(u'=', 0, 0);
    const QString operation = change.section(u'=', 1).section(u':', 0, 0);
    const QString value = change.section(u'=', 1).section(u':', 1);
    const QString old = environment.value(name);
    const QString separator = old.isEmpty() || operation.startsWith(u"string") ? QString()
                              : operation.startsWith(u"path")                  ? u":"_s
                                                                               : u";"_s;
    if (operation == u"set")
        environment.insert(name, value);
    else if (operation.endsWith(u"_append"))
        environment.insert(name, old + separator + value);
    else if (operation.endsWith(u"_prepend"))
        environment.insert(name, value + separator + old);
    else if (operation == u"reset" && original.contains(name))
        environment.insert(name, original.value(name));
    else
        environment.remove(name);
}

Test testOf(const QJsonValue& entry, const QJsonValue& graph, QProcessEnvironment environment)
{
    Test test{entry["name"_L1].toString(), {entry["command"_L1].toVariant().toStringList()}};
    for (const QJsonValue property : entry["properties"_L1].toArray())
        test.properties.insert(property["name"_L1].toString(), property["value"_L1].toVariant());
    for (const QString& variable : test.list(u"ENVIRONMENT"))
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    test.process.environment = environment;
    for (const QString& change : test.list(u"ENVIRONMENT_MODIFICATION"))
        modify(test.process.environment, change, environment);
    test.process.folder = test.list(u"WORKING_DIRECTORY").value(0);
    const QJsonValue place = graph["nodes"_L1][entry["backtrace"_L1].toInt(-1)];
    test.file = graph["files"_L1][place["file"_L1].toInt(-1)].toString();
    test.line = place["line"_L1].toInt();
    return test;
}

bool servesFixtureOf(const Test& test, QStringView role, const Test& user)
{
    return std::ranges::any_of(user.list(u"FIXTURES_REQUIRED"),
                               [&](const QString& fixture) { return test.list(role).contains(fixture); });
}

} // namespace

bool Test::matches(QStringView property, const QString& output) const
{
    return std::ranges::any_of(list(property), [&](const QString& pattern) {
        // In CMake's expressions a dot matches a line end, braces do not count, and \d is a plain d.
        static const QRegularExpression differing(uR"((?|\\([A-Za-z\d{}])|([{}]))|(\\.))"_s);
        QString translated;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : differing.globalMatch(pattern)) {
            translated += pattern.mid(end, match.capturedStart() - end) +
                          QRegularExpression::escape(match.captured(1)) + match.captured(2);
            end = match.capturedEnd();
        }
        return output.contains(
            QRegularExpression(translated + pattern.mid(end), QRegularExpression::DotMatchesEverythingOption));
    });
}

std::vector<Test> readTests(const QJsonObject& listing, const QProcessEnvironment& environment)
{
    std::vector<Test> tests;
    QHash<QString, QList<std::size_t>> named;
    for (const QJsonValue entry : listing["tests"_L1].toArray()) {
        Test test = testOf(entry, listing["backtraceGraph"_L1], environment);
        QList<std::size_t>& namesakes = named[test.name];
        namesakes << tests.size();
        if (namesakes.size() > 1)
            test.name += u" (%1)"_s.arg(namesakes.size());
        tests.push_back(std::move(test));
    }
    // CTest has put the order that fixtures need into DEPENDS.
    std::vector<Test> ordered;
    std::vector<bool> isPlaced(tests.size());
    const std::function<void(std::size_t)> place = [&](std::size_t index) {
        if (isPlaced[index])
            return;
        isPlaced[index] = true;
        for (const QString& name : tests[index].list(u"DEPENDS"))
            std::ranges::for_each(named.value(name), place);
        ordered.push_back(tests[index]);
    };
    for (std::size_t index = 0; index < tests.size(); ++index)
        place(index);
    return ordered;
}

bool setsUp(const Test& test, const Test& user)
{
    return servesFixtureOf(test, u"FIXTURES_SETUP", user);
}

void addFixtures(std::vector<bool>& chosen, const std::vector<Test>& tests)
{
    std::vector<std::size_t> fixtures;
    std::vector<std::size_t> users;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (chosen[index])
            users.push_back(index);
        else if (tests[index].servesFixture())
            fixtures.push_back(index);
    }
    for (std::size_t next = 0; next < users.size(); ++next) {
        const Test& user = tests[users[next]];
        for (const std::size_t index : fixtures) {
            if (!chosen[index] &&
                (setsUp(tests[index], user) || servesFixtureOf(tests[index], u"FIXTURES_CLEANUP", user))) {
                chosen[index] = true;
                users.push_back(index);
            }
        }
    }
}

} // namespace tl::ctest
