#include "core/coverage/matching.h"

#include "core/base/tr.h"
#include "core/coverage/test_names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace tl {
namespace {

/// A name in the one spelling that every tool's can be turned into. The other way round would be ambiguous.
struct Dotted {
    /// tests.test_a.K.test_p, from tests/test_a.py::K::test_p[x::y]
    QString family;
    /// [x::y]
    QString parameters;
    /// The parameters in two parts: (int,String) and [1], from add{int, java.lang.String}[1]. Either may be empty.
    QString signature;
    QString invocation;

    explicit Dotted(const QString& name)
    {
        const auto opens = [](QChar letter) { return letter == u'[' || letter == u'(' || letter == u'{'; };
        const qsizetype end = std::ranges::find_if(name, opens) - name.begin();
        family = name.left(end).trimmed().replace(u".py::"_s, u"."_s).replace(u"::"_s, u"."_s);
        for (const QChar separator : {u'/', u'\\', u'#', u'$'})
            family.replace(separator, u'.');
        parameters = name.mid(end);

        // Older versions of Surefire put the types in braces.
        static const QRegularExpression types(uR"(^[({]([\w$.,\[\] ]*+)[)}])"_s);
        static const QRegularExpression spaceOrPackage(uR"( +|(?<![\w.])(?:[a-z]\w*+\.)++(?=[A-Z]))"_s);
        const QRegularExpressionMatch typed = types.match(parameters);
        if (typed.hasMatch())
            signature = u'(' + typed.captured(1).remove(spaceOrPackage) + u')';
        invocation = parameters.mid(typed.capturedLength());
    }

    QString whole() const { return family + signature + invocation; }

    /// What may follow the family where another tool leaves out the types, the invocation or both.
    QStringList shorterTails() const
    {
        return signature.isEmpty() ? QStringList{QString()} : QStringList{QString(), signature, invocation};
    }

    /// The family, less its first part, then less its second too, and so on.
    QStringList ends() const
    {
        constexpr qsizetype mostEnds = 32;
        QStringList ends;
        for (qsizetype dot = family.indexOf(u'.'); dot >= 0 && ends.size() < mostEnds;
             dot = family.indexOf(u'.', dot + 1))
            ends.append(family.mid(dot + 1));
        return ends;
    }
};

/// Also what a file's name becomes when only its slashes are replaced.
QString underscored(const QString& name)
{
    return QString(name).replace(u'.', u'_');
}

/// A name and a result fit when they have a key in common.
struct Stage {
    QStringList (*keysOfName)(const QString&);
    QStringList (*keysOfResult)(const TestResult&);
    /// Whether the tool adds up the tests that it spells alike, so that one name can truly stand for several.
    bool fuses = false;
};

QStringList endKeysOfName(const QString& name)
{
    const Dotted dotted(name);
    QStringList keys{u"end "_s + dotted.whole(), u"end "_s + underscored(name)};
    for (const QString& end : dotted.ends())
        keys.append(u"whole "_s + end + dotted.signature + dotted.invocation);
    return keys;
}

QStringList endKeysOfResult(const TestResult& result)
{
    const Dotted dotted(result.fullName());
    const QStringList ends = dotted.ends();
    QStringList keys;
    for (const QString& tail : dotted.shorterTails() + QStringList{dotted.signature + dotted.invocation}) {
        keys << u"whole "_s + dotted.family + tail;
        for (const QString& end : ends)
            keys << u"end "_s + end + tail;
    }
    for (const QString& end : ends)
        keys << u"end "_s + lcovName(end + dotted.parameters);
    if (!dotted.signature.isEmpty()) {
        for (const QString& end : QStringList{dotted.family} + ends)
            keys << u"end "_s + lcovName(end) << u"end "_s + lcovName(end + dotted.invocation);
    }
    keys.removeDuplicates();
    return keys;
}

QStringList shorterKeysOfResult(const TestResult& result)
{
    const Dotted dotted(result.fullName());
    QStringList keys;
    for (const QString& tail : dotted.shorterTails())
        keys << dotted.family + tail;
    return keys;
}

/// Types are never dropped on both sides at once, since add(1) and add(2) are different tests.
QStringList untypedKeysOfName(const QString& name)
{
    const Dotted dotted(name);
    return dotted.signature.isEmpty() ? QStringList() : QStringList{dotted.family + dotted.invocation};
}

constexpr std::array stages{
    Stage{[](const QString& name) { return QStringList{name}; },
          [](const TestResult& result) { return QStringList{result.fullName()}; }},
    Stage{[](const QString& name) { return QStringList{Dotted(name).whole()}; },
          [](const TestResult& result) { return QStringList{Dotted(result.fullName()).whole()}; }},
    Stage{[](const QString& name) { return QStringList{underscored(name)}; },
          [](const TestResult& result) {
              return QStringList{lcovName(result.fullName()), lcovName(result.suite + u"::"_s + result.name)};
          },
          true},
    Stage{[](const QString& name) { return QStringList{Dotted(name).whole()}; }, shorterKeysOfResult},
    Stage{untypedKeysOfName, [](const TestResult& result) { return QStringList{Dotted(result.fullName()).whole()}; }},
    Stage{endKeysOfName, endKeysOfResult},
};

class Matcher {
public:
    Matcher(const QStringList& names, const std::vector<TestResult>& results)
        : m_names(names), m_results(results), m_testOfResult(results.size(), -1)
    {
        m_matching.resultsOfTest.resize(names.size());
    }

    NameMatching match() &&
    {
        for (const Stage& stage : stages)
            apply(stage);
        adoptSubtests();
        for (std::size_t result = 0; result < m_results.size(); ++result) {
            if (m_testOfResult[result] < 0)
                m_matching.leftovers.push_back(static_cast<int>(result));
        }
        m_matching.collisions.removeDuplicates();
        return std::move(m_matching);
    }

private:
    /// For each name that is still open, the open results that fit it.
    std::vector<std::vector<int>> candidatesIn(const Stage& stage) const
    {
        QHash<QString, std::vector<int>> resultsOfKey;
        for (std::size_t result = 0; result < m_results.size(); ++result) {
            for (const QString& key :
                 m_testOfResult[result] < 0 ? stage.keysOfResult(m_results[result]) : QStringList())
                resultsOfKey[key].push_back(static_cast<int>(result));
        }
        std::vector<std::vector<int>> candidates(m_names.size());
        for (qsizetype test = 0; test < m_names.size() && !resultsOfKey.isEmpty(); ++test) {
            const bool mayHoldMore = stage.fuses && !m_names[test].contains(u'.');
            if (!m_matching.resultsOfTest[test].empty() && !mayHoldMore)
                continue;
            std::vector<int>& fitting = candidates[test];
            for (const QString& key : stage.keysOfName(m_names[test]))
                std::ranges::copy(resultsOfKey.value(key), std::back_inserter(fitting));
            std::ranges::sort(fitting);
            fitting.erase(std::unique(fitting.begin(), fitting.end()), fitting.end());
        }
        return candidates;
    }

    bool areOneFamily(const std::vector<int>& results) const
    {
        const auto familyOf = [this](int result) { return Dotted(m_results[result].fullName()).family; };
        return std::ranges::adjacent_find(results, std::not_equal_to(), familyOf) == results.end();
    }

    void apply(const Stage& stage)
    {
        const std::vector<std::vector<int>> candidates = candidatesIn(stage);
        std::vector<int> claims(m_results.size());
        for (const std::vector<int>& fitting : candidates)
            std::ranges::for_each(fitting, [&](int result) { ++claims[result]; });
        for (qsizetype test = 0; test < m_names.size(); ++test) {
            const std::vector<int>& fitting = candidates[test];
            if (fitting.empty())
                continue;
            const bool isContested = std::ranges::any_of(fitting, [&](int result) { return claims[result] > 1; });
            const bool isClear = !isContested && (stage.fuses || areOneFamily(fitting));
            if (isClear)
                std::ranges::for_each(fitting, [&](int result) { pair(static_cast<int>(test), result); });
            if (!isClear || (stage.fuses && m_matching.resultsOfTest[test].size() > 1))
                m_matching.collisions.append(m_names[test]);
        }
    }

    /// Go reports TestX/case beside TestX, whose coverage includes it.
    void adoptSubtests()
    {
        QHash<QString, int> testOfName;
        for (std::size_t result = 0; result < m_results.size(); ++result)
            testOfName.insert(m_results[result].fullName(), m_testOfResult[result]);
        for (std::size_t result = 0; result < m_results.size(); ++result) {
            const TestResult parent{m_results[result].suite, m_results[result].name.section(u'/', 0, 0)};
            if (const int test = testOfName.value(parent.fullName(), -1); test >= 0 && m_testOfResult[result] < 0)
                pair(test, static_cast<int>(result));
        }
    }

    void pair(int test, int result)
    {
        m_matching.resultsOfTest[test].push_back(result);
        m_testOfResult[result] = test;
    }

    const QStringList& m_names;
    const std::vector<TestResult>& m_results;
    std::vector<int> m_testOfResult;
    NameMatching m_matching;
};

} // namespace

NameMatching matchNames(const QStringList& names, const std::vector<TestResult>& results)
{
    return Matcher(names, results).match();
}

Unmatched joinResults(Run& run, const std::vector<TestResult>& results)
{
    QStringList names;
    for (const TestRecord& test : run.tests)
        names.append(test.name);
    const NameMatching matching = matchNames(names, results);
    Unmatched unmatched{.collisions = matching.collisions};
    for (std::size_t index = 0; index < run.tests.size(); ++index) {
        TestRecord& test = run.tests[index];
        TestResult joined;
        for (const int result : matching.resultsOfTest[index])
            fold(joined, results[result]);
        if (joined.outcome != Outcome::Unknown)
            test.outcome = joined.outcome;
        if (!joined.failure.isEmpty() || !isFailing(test.outcome))
            test.failure = joined.failure;
        if (test.outcome == Outcome::Unknown)
            unmatched.coverage.append(test.name);
    }
    const QSet<QString> taken(names.begin(), names.end());
    for (const int leftover : matching.leftovers) {
        const TestResult& result = results[leftover];
        if (result.outcome == Outcome::Skipped && !taken.contains(result.fullName()))
            run.tests.push_back({result.fullName(), Outcome::Skipped});
        else
            (isFailing(result.outcome) ? unmatched.failing : unmatched.results).append(result.fullName());
    }
    return unmatched;
}

} // namespace tl
