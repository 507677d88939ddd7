#include "core/localize/spectrum.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QRegularExpression>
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

std::vector<bool> filesLeftOut(const Run& run, const Scope& scope)
{
    const QRegularExpression pattern(scope.testCodePattern);
    if (!pattern.isValid()) {
        throw Error(Tr::tr("The pattern for test code, '%1', is no regular expression: %2.")
                        .arg(scope.testCodePattern, pattern.errorString()));
    }
    const bool leavesOut = !scope.includeTestCode && !scope.testCodePattern.isEmpty();
    std::vector<bool> isLeftOut;
    for (const QString& file : run.files)
        isLeftOut.push_back(leavesOut && file.contains(pattern));

    // A checkout below a folder called "tests" is not all test code: then only what the files do not share counts.
    if (!isLeftOut.empty() && std::ranges::count(isLeftOut, false) == 0) {
        const QString& first = run.files.first();
        const qsizetype shared = std::ranges::mismatch(first, run.files.last()).in1 - first.begin();
        const qsizetype start = first.left(shared).lastIndexOf(u'/') + 1;
        for (qsizetype file = 0; file < run.files.size(); ++file)
            isLeftOut[file] = run.files[file].mid(start).contains(pattern);
    }
    return isLeftOut;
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
           uR"(|[._](tests?|unittest)\.\w+$|(_spec\.rb|\.spec\.[jt]sx?)$|(Tests?|TestCase)\.\w+$)"_s;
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

bool Spectrum::hasLine(int line) const
{
    return std::ranges::binary_search(lines, line);
}

Spectrum makeSpectrum(RunPtr run, const Scope& scope)
{
    Spectrum spectrum;
    spectrum.roles = rolesOf(*run, scope.failingTests);
    spectrum.isLeftOut = filesLeftOut(*run, scope);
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

int findLine(const Run& run, const QString& file, int number)
{
    const auto placeOf = [](const CodeLine& line) { return std::pair(line.file, line.number); };
    const std::pair wanted(static_cast<int>(run.files.indexOf(file)), number);
    const auto found = std::ranges::lower_bound(run.lines, wanted, {}, placeOf);
    return found != run.lines.end() && placeOf(*found) == wanted ? static_cast<int>(found - run.lines.begin()) : -1;
}

int findTest(const Run& run, const QString& name)
{
    const auto found = std::ranges::find(run.tests, name, &TestRecord::name);
    return found == run.tests.end() ? -1 : static_cast<int>(found - run.tests.begin());
}

} // namespace tl
