#include "core/coverage/results.h"

#include "core/base/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace tl {
namespace {

struct OutcomeWords {
    Outcome outcome;
    /// The first is the one that we write.
    QStringList words;
};

/// The gravest first.
const std::vector<OutcomeWords>& outcomes()
{
    static const std::vector<OutcomeWords> table{
        {Outcome::Failed, {u"fail"_s, u"failed"_s, u"failure"_s, u"failing"_s}},
        {Outcome::Error, {u"error"_s, u"errored"_s, u"timeout"_s, u"crash"_s}},
        {Outcome::Flaky, {u"flaky"_s}},
        {Outcome::Passed, {u"pass"_s, u"passed"_s, u"passing"_s, u"ok"_s, u"success"_s}},
        {Outcome::Skipped, {u"skip"_s, u"skipped"_s, u"ignored"_s, u"disabled"_s, u"notrun"_s, u"xfail"_s}},
        {Outcome::Unknown, {u"unknown"_s}},
    };
    return table;
}

auto entryOf(Outcome outcome)
{
    return std::ranges::find(outcomes(), outcome, &OutcomeWords::outcome);
}

} // namespace

QString TestResult::fullName() const
{
    return suite.isEmpty() || suite == name ? name : suite + u'.' + name;
}

Outcome gravest(Outcome first, Outcome second)
{
    return entryOf(first) <= entryOf(second) ? first : second;
}

void fold(TestResult& result, const TestResult& other)
{
    // Enough for any reader, and it bounds what a thousand cases of one test can pile up.
    constexpr qsizetype longestFailure = 1 << 20;
    result.outcome = gravest(result.outcome, other.outcome);
    // A repeat is looked for only near the end, or each further case would cost more than the one before.
    constexpr qsizetype searched = 4096;
    if (result.failure.size() < longestFailure &&
        !QStringView(result.failure).right(other.failure.size() + searched).contains(other.failure))
        result.failure += result.failure.isEmpty() ? other.failure : u"\n\n"_s + other.failure;
}

std::vector<TestResult> foldDuplicates(const std::vector<TestResult>& results)
{
    std::vector<TestResult> folded;
    QHash<QString, std::size_t> indexes;
    for (const TestResult& result : results) {
        const QString name = result.fullName();
        if (const auto known = indexes.constFind(name); known != indexes.constEnd()) {
            fold(folded[*known], result);
        } else {
            indexes.insert(name, folded.size());
            folded.push_back(result);
        }
    }
    return folded;
}

void markRetries(std::span<TestResult> results)
{
    QHash<QString, std::vector<TestResult*>> attemptsOfTest;
    for (TestResult& result : results)
        attemptsOfTest[result.fullName()].push_back(&result);
    for (const std::vector<TestResult*>& attempts : std::as_const(attemptsOfTest)) {
        const auto earlier = std::span(attempts).first(attempts.size() - 1);
        if (attempts.back()->outcome != Outcome::Passed ||
            !std::ranges::all_of(earlier, isFailing, &TestResult::outcome))
            continue;
        for (TestResult* attempt : earlier)
            attempt->outcome = Outcome::Flaky;
    }
}

QStringList testsThatPassAndFail(const std::vector<TestResult>& results)
{
    QSet<QString> failing;
    for (const TestResult& result : results) {
        if (isFailing(result.outcome))
            failing.insert(result.fullName());
    }
    QStringList names;
    for (const TestResult& result : results) {
        if (result.outcome == Outcome::Passed && failing.remove(result.fullName()))
            names.append(result.fullName());
    }
    return names;
}

std::optional<Outcome> outcomeOfWord(const QString& word)
{
    const QString plain = word.trimmed().toLower();
    for (const OutcomeWords& entry : outcomes()) {
        if (entry.words.contains(plain))
            return entry.outcome;
    }
    return std::nullopt;
}

QString wordOfOutcome(Outcome outcome)
{
    return entryOf(outcome)->words.first();
}

} // namespace tl
