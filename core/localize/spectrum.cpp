#include "core/localize/spectrum.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/coverage/source_paths.h"

#include <QSet>

#include <algorithm>

namespace tl {

namespace {

std::vector<Role> rolesOf(const Run& run, const QStringList& chosenNames)
{
    const QSet<QString> chosen(chosenNames.begin(), chosenNames.end());
    QSet<QString> found;
    std::vector<Role> roles;
    for (const TestRecord& test : run.tests) {
        const bool isChosen = isFailing(test.outcome) && (chosen.isEmpty() || chosen.contains(test.name));
        if (isChosen)
            found.insert(test.name);
        roles.push_back(isChosen ? Role::Failing : test.outcome == Outcome::Passed ? Role::Passing : Role::Absent);
    }
    for (const QString& name : chosenNames) {
        if (!found.contains(name))
            throw Error(Tr::tr("The run has no failing test called '%1'.").arg(name));
    }
    return roles;
}

qsizetype sharedFolderLength(const QStringList& sortedPaths)
{
    const QString& first = sortedPaths.first();
    return first.left(std::ranges::mismatch(first, sortedPaths.last()).in1 - first.begin()).lastIndexOf(u'/') + 1;
}

std::vector<int> executedLines(const Spectrum& spectrum)
{
    const Run& run = *spectrum.run;
    std::vector<char> isExecuted(run.lines.size());
    for (std::size_t test = 0; test < run.tests.size(); ++test) {
        if (spectrum.roles[test] == Role::Absent)
            continue;
        for (const Hit& hit : run.tests[test].hits)
            isExecuted[hit.line] = 1;
    }
    std::vector<int> lines;
    for (int line = 0; line < std::ssize(run.lines); ++line) {
        if (isExecuted[line] != 0 && !spectrum.isLeftOut[run.lines[line].file])
            lines.push_back(line);
    }
    return lines;
}

} // namespace

QString defaultTestCodePattern()
{
    return uR"((^|/)(tests?|__tests__)/|(^|/)(test_[^/]*|tst_[^/]*|conftest\.py|tests?\.\w+)$)"
           uR"(|[._](tests?|unittest)\.\w+$|(_spec\.rb|\.spec\.[jt]sx?)$|^(?!.*src/main/).*(Tests?|TestCase)\.\w+$)"_s;
}

QRegularExpression testCodeExpression(const QString& pattern)
{
    QRegularExpression expression(pattern);
    if (!expression.isValid()) {
        throw Error(Tr::tr("The pattern for test code, '%1', is no regular expression: %2.")
                        .arg(pattern, expression.errorString()));
    }
    return expression;
}

std::vector<int> Spectrum::testsThatAre(Role role) const
{
    std::vector<int> tests;
    for (int test = 0; test < std::ssize(roles); ++test) {
        if (roles[test] == role)
            tests.push_back(test);
    }
    return tests;
}

QStringList Spectrum::filesLeftOut() const
{
    QStringList files;
    for (qsizetype file = 0; file < run->files.size(); ++file) {
        if (isLeftOut[file])
            files << run->files[file];
    }
    return files;
}

bool Spectrum::hasLine(int line) const
{
    return std::ranges::binary_search(lines, line);
}

std::vector<bool> filesLeftOutBy(const Run& run, const Scope& scope)
{
    const QRegularExpression pattern = testCodeExpression(scope.testCodePattern);
    std::vector<bool> isLeftOut(run.files.size());
    if (scope.includeTestCode)
        return isLeftOut;

    QStringList own = run.files;
    own.removeIf(os::isSystemFile);
    const auto isTestCode = [&](const QString& path) {
        return !scope.testCodePattern.isEmpty() && path.contains(pattern);
    };
    // A checkout below a folder called "tests" is not all test code: then the folders that all files share do not
    // count.
    const qsizetype start = !own.isEmpty() && std::ranges::all_of(own, isTestCode) ? sharedFolderLength(own) : 0;
    for (qsizetype file = 0; file < run.files.size(); ++file)
        isLeftOut[file] =
            (!own.isEmpty() && os::isSystemFile(run.files[file])) || isTestCode(run.files[file].mid(start));
    return isLeftOut;
}

Spectrum makeSpectrum(RunPtr run, const Scope& scope)
{
    Spectrum spectrum;
    spectrum.roles = rolesOf(*run, scope.failingTests);
    spectrum.isLeftOut = filesLeftOutBy(*run, scope);
    spectrum.run = std::move(run);
    spectrum.lines = executedLines(spectrum);

    const std::vector<CodeLine>& all = spectrum.run->lines;
    spectrum.nextLine.assign(all.size(), -1);
    for (std::size_t at = 1; at < spectrum.lines.size(); ++at) {
        if (all[spectrum.lines[at - 1]].file == all[spectrum.lines[at]].file)
            spectrum.nextLine[spectrum.lines[at - 1]] = spectrum.lines[at];
    }
    return spectrum;
}

std::uint32_t hitCount(const TestRecord& test, int line)
{
    const auto wanted = static_cast<std::uint32_t>(line);
    const auto hit = std::ranges::lower_bound(test.hits, wanted, {}, &Hit::line);
    return hit != test.hits.end() && hit->line == wanted ? hit->count : 0;
}

QString lineName(const Run& run, int line)
{
    return run.files[run.lines[line].file] + u':' + QString::number(run.lines[line].number);
}

QString shortLineName(const Run& run, int line)
{
    return lineName(run, line).section(u'/', -1);
}

QString functionOf(const Run& run, int line)
{
    return run.functions.value(run.lines[line].function);
}

int findTest(const Run& run, const QString& name)
{
    const auto found = std::ranges::find(run.tests, name, &TestRecord::name);
    return found == run.tests.end() ? -1 : static_cast<int>(found - run.tests.begin());
}

QStringList testNames(const Run& run, const std::vector<int>& tests)
{
    QStringList names;
    for (const int test : tests)
        names << run.tests[test].name;
    return names;
}

} // namespace tl
