#include "core/debugging/test_cases.h"

#include "core/base/tr.h"
#include "core/code/languages/language.h"

#include <QHash>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace tl {

namespace {

/// The folders, file, classes and function that a name is made of, less what runners spell differently:
/// "tests/test_a.py::K::test_p[1]" and "tests.test_a.K.test_p" have the same parts.
QStringList partsOf(QString name)
{
    static const QRegularExpression unsaid = [] {
        QStringList patterns = {uR"(\[.*)"_s};
        for (const code::Language* language : code::languages())
            patterns.append(u"(?:%1)(?=::)"_s.arg(language->tests.unreportedFileName));
        return QRegularExpression(patterns.join(u'|'));
    }();

    static const QRegularExpression spacing(uR"([\s_])"_s);
    static const QRegularExpression separator(uR"([:/\\.#])"_s);
    return name.remove(unsaid).remove(spacing).toCaseFolded().split(separator, Qt::SkipEmptyParts);
}

/// How many parts two names share if one is the end of the other; otherwise 0.
qsizetype sharedEnd(const QStringList& a, const QStringList& b)
{
    const qsizetype count = std::min(a.size(), b.size());
    return std::equal(a.end() - count, a.end(), b.end() - count) ? count : 0;
}

std::vector<std::span<const Step>> casesOf(const Corpus& corpus)
{
    std::vector<std::span<const Step>> cases;
    for (auto first = corpus.steps.begin(); first != corpus.steps.end();) {
        const auto end =
            std::find_if(first, corpus.steps.end(), [&](const Step& step) { return step.testCase != first->testCase; });
        cases.emplace_back(first, end);
        first = end;
    }
    return cases;
}

class CaseFinder {
public:
    explicit CaseFinder(const Corpus& corpus)
    {
        for (const std::span<const Step> steps : casesOf(corpus)) {
            const QStringList parts = partsOf(steps.front().testCase);
            if (!parts.isEmpty())
                m_byLastPart[parts.last()].push_back({parts, steps});
        }
    }

    std::span<const Step> find(const QString& testName) const
    {
        const QStringList parts = partsOf(testName);
        const auto namesakes = parts.isEmpty() ? m_byLastPart.end() : m_byLastPart.find(parts.last());
        if (namesakes == m_byLastPart.end())
            return {};
        std::span<const Step> best;
        qsizetype bestShared = 0;
        for (const Case& candidate : *namesakes) {
            if (candidate.steps.front().testCase == testName)
                return candidate.steps;
            const qsizetype shared = sharedEnd(parts, candidate.parts);
            if (shared > bestShared) {
                best = candidate.steps;
                bestShared = shared;
            } else if (shared == bestShared) {
                best = {};
            }
        }
        return best;
    }

private:
    struct Case {
        QStringList parts;
        std::span<const Step> steps;
    };
    QHash<QString, std::vector<Case>> m_byLastPart;
};

/// Failing tests matter most, and those that did not run least.
int urgency(Outcome outcome)
{
    if (isFailing(outcome))
        return 2;
    return outcome == Outcome::Unknown ? 0 : 1;
}

} // namespace

TestCases linkCases(const Corpus& corpus, const Run& run)
{
    const CaseFinder finder(corpus);
    TestCases cases;
    cases.reserve(run.tests.size());
    for (const TestRecord& test : run.tests)
        cases.push_back(finder.find(test.name));
    return cases;
}

QJsonArray stepsJson(std::span<const Step> steps)
{
    QJsonArray json;
    for (const Step& step : steps)
        json.append(QJsonObject{{u"step"_s, step.text}, {u"functions"_s, QJsonArray::fromStringList(step.functions)}});
    return json;
}

std::vector<FunctionUse> usesOf(const QString& function, const Corpus& corpus, const Run& run, const TestCases& cases)
{
    QHash<const Step*, int> testOfCase;
    for (int test = 0; test < std::ssize(cases); ++test) {
        const auto known = testOfCase.constFind(cases[test].data());
        if (known == testOfCase.cend() || urgency(run.tests[test].outcome) > urgency(run.tests[*known].outcome))
            testOfCase.insert(cases[test].data(), test);
    }

    std::vector<FunctionUse> uses;
    for (const std::span<const Step> steps : casesOf(corpus)) {
        const auto step =
            std::ranges::find_if(steps, [&](const Step& candidate) { return candidate.functions.contains(function); });
        if (step == steps.end())
            continue;
        const int test = testOfCase.value(steps.data(), -1);
        uses.push_back({.testCase = step->testCase,
                        .step = static_cast<int>(&*step - corpus.steps.data()),
                        .test = test,
                        .outcome = test < 0 ? Outcome::Unknown : run.tests[test].outcome});
    }
    std::ranges::stable_sort(uses, std::greater(), [](const FunctionUse& use) { return urgency(use.outcome); });
    return uses;
}

} // namespace tl
