#include "core/localize/tally.h"

namespace tl {

namespace {

TestCount weightOf(Role role)
{
    return {role == Role::Failing ? 1 : 0, role == Role::Passing ? 1 : 0};
}

void add(TestCount& count, TestCount change)
{
    count.failing += change.failing;
    count.passing += change.passing;
}

} // namespace

Tally::Tally(const Spectrum& spectrum, const Progress& progress)
    : m_spectrum(&spectrum), m_roles(spectrum.roles.size(), Role::Absent), m_lines(spectrum.run->lines.size())
{
    for (int test = 0; test < std::ssize(m_roles); ++test) {
        progress.check();
        setRole(test, spectrum.roles[test]);
    }
}

void Tally::setRole(int test, Role role)
{
    if (role == m_roles[test])
        return;
    const TestCount change = weightOf(role) - weightOf(m_roles[test]);
    m_roles[test] = role;
    add(m_tests, change);

    // Hits are in order, so the two lines after one can only be the next two hits.
    const std::vector<Hit>& hits = m_spectrum->run->tests[test].hits;
    const std::vector<int>& nextLine = m_spectrum->nextLine;
    const auto isHit = [&hits](std::size_t at, int line) { return at < hits.size() && int(hits[at].line) == line; };
    for (std::size_t at = 0; at < hits.size(); ++at) {
        LineTally& line = m_lines[hits[at].line];
        add(line.tests, change);
        const int next = nextLine[hits[at].line];
        if (next < 0)
            continue;
        const bool runsNext = isHit(at + 1, next);
        if (runsNext)
            add(line.withNext, change);
        if (!runsNext || hits[at].count > hits[at + 1].count)
            add(line.moreThanNext, change);
        if (isHit(at + (runsNext ? 2 : 1), nextLine[next]))
            add(line.withSecond, change);
    }
}

} // namespace tl
