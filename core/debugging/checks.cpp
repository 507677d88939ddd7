#include "core/debugging/checks.h"

#include "core/base/tr.h"
#include "core/debugging/checking_functions.h"
#include "core/recommend/function_index.h"
#include "core/recommend/recommender.h"

#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <map>

namespace tl {

namespace {

constexpr std::size_t mostSuggestions = 3;
constexpr int resultsPerStep = 5;
/// A check that caught the fault counts for this many that a failing test merely holds.
constexpr double caughtWeight = 3;
/// The recommender's first answer counts for less than a failing test that shares half of the lines.
constexpr double recommendedWeight = 0.4;

struct CheckEvidence {
    SuggestedCheck check;
    double failingScore = 0;
    double recommendedScore = 0;
    /// The most similar failing test whose failure came from this function; −1 if none did.
    int caughtIn = -1;
};

using CheckCandidates = std::map<QString, CheckEvidence>;

/// The lines that both tests run, over those that either runs.
double likeness(const TestRecord& a, const TestRecord& b)
{
    std::vector<Hit> shared;
    std::ranges::set_intersection(a.hits, b.hits, std::back_inserter(shared), {}, &Hit::line, &Hit::line);
    const std::size_t either = a.hits.size() + b.hits.size() - shared.size();
    return shared.empty() ? 0 : static_cast<double>(shared.size()) / static_cast<double>(either);
}

bool failedIn(const TestRecord& test, const QString& function)
{
    const QStringView name = bareName(function);
    return std::ranges::any_of(test.trace, [&](const TraceFrame& frame) { return bareName(frame.function) == name; });
}

QSet<QString> functionsOf(std::span<const Step> steps)
{
    QSet<QString> functions;
    for (const Step& step : steps)
        functions.unite({step.functions.begin(), step.functions.end()});
    return functions;
}

void addFromFailingTests(CheckCandidates& candidates, const Run& run, const TestCases& cases, int test)
{
    std::multimap<double, int, std::greater<>> byLikeness;
    for (int other = 0; other < std::ssize(run.tests); ++other) {
        if (isFailing(run.tests[other].outcome) && !cases[other].empty())
            byLikeness.emplace(likeness(run.tests[test], run.tests[other]), other);
    }
    byLikeness.erase(0);
    for (const auto& [similarity, failing] : byLikeness) {
        for (const QString& function : functionsOf(cases[failing])) {
            CheckEvidence& candidate = candidates[function];
            const bool caught = failedIn(run.tests[failing], function);
            candidate.check.failingTests.push_back(failing);
            candidate.failingScore += similarity * (caught ? caughtWeight : 1);
            if (caught && candidate.caughtIn < 0)
                candidate.caughtIn = failing;
        }
    }
}

void addFromRecommender(CheckCandidates& candidates, const Corpus& corpus, const Recommender& recommender,
                        std::span<const Step> steps, const Progress& progress)
{
    for (const Step& step : steps) {
        progress.check();
        const Answer answer = recommender.recommend({step.text}, {.top = resultsPerStep, .paths = 0});
        for (const Recommendation& result : answer.results) {
            CheckEvidence& candidate = candidates[corpus.functions[result.function].name];
            const double score = recommendedWeight * result.score / answer.results.front().score;
            if (score > candidate.recommendedScore) {
                candidate.recommendedScore = score;
                candidate.check.step = step.text;
            }
        }
    }
}

/// The first line of the steps' code that calls the function.
QString callIn(std::span<const Step> steps, const QString& function)
{
    const QStringView name = bareName(function);
    for (const Step& step : steps) {
        if (!step.functions.contains(function))
            continue;
        const QStringList calls = step.code.split(u'\n').filter(name);
        if (!calls.isEmpty())
            return calls.first().trimmed();
    }
    return {};
}

QString reasonOf(const CheckEvidence& candidate, const Run& run)
{
    const SuggestedCheck& check = candidate.check;
    QStringList sentences;
    if (!check.failingTests.empty()) {
        sentences << counted(std::ssize(check.failingTests),
                             Tr::tr("%1 failing test checks with it, and this test does not."),
                             Tr::tr("%1 failing tests check with it, and this test does not."));
    }
    if (candidate.caughtIn >= 0)
        sentences << Tr::tr("It caught the failure of %1.").arg(run.tests[candidate.caughtIn].name);
    if (!check.step.isEmpty())
        sentences << Tr::tr("It is recommended for the step “%1”.").arg(check.step);
    return sentences.join(u' ');
}

} // namespace

std::vector<SuggestedCheck> suggestChecks(const Corpus& corpus, const Recommender& recommender, const Run& run,
                                          const TestCases& cases, int test, const Progress& progress)
{
    if (cases[test].empty())
        return {};
    CheckCandidates candidates;
    addFromFailingTests(candidates, run, cases, test);
    addFromRecommender(candidates, corpus, recommender, cases[test], progress);
    for (const QString& function : functionsOf(cases[test]))
        candidates.erase(function);

    std::multimap<double, QString, std::greater<>> byScore;
    for (const auto& [function, candidate] : candidates)
        byScore.emplace(candidate.failingScore + candidate.recommendedScore, function);

    std::vector<SuggestedCheck> checks;
    for (const auto& [score, function] : byScore) {
        if (!isCheckingFunction(function, corpus.steps))
            continue;
        const CheckEvidence& candidate = candidates.at(function);
        SuggestedCheck& check = checks.emplace_back(candidate.check);
        check.function = function;
        check.example = callIn(check.failingTests.empty() ? corpus.steps : cases[check.failingTests.front()], function);
        check.reason = reasonOf(candidate, run);
        if (checks.size() == mostSuggestions)
            break;
    }
    return checks;
}

QJsonArray checksJson(const std::vector<SuggestedCheck>& checks, const Run& run)
{
    QJsonArray json;
    for (const SuggestedCheck& check : checks) {
        QJsonArray failingTests;
        for (const int test : check.failingTests)
            failingTests.append(run.tests[test].name);
        json.append(QJsonObject{{u"function"_s, check.function},
                                {u"reason"_s, check.reason},
                                {u"failingTests"_s, failingTests},
                                {u"step"_s, check.step},
                                {u"example"_s, check.example}});
    }
    return json;
}

} // namespace tl
