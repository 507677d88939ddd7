#include "core/run/runners/ctest_plan.h"

#include "core/base/tr.h"

#include <map>

namespace tl::ctest {
namespace {

/// Asks programs for their cases. A program that was registered case by case is asked once.
class CaseLister {
public:
    CaseLister(const CMakeBuild& build, Launcher& launcher, const Progress& progress)
        : m_build(build), m_launcher(launcher), m_progress(progress)
    {
    }

    std::vector<Unit> unitsOf(const Test& test)
    {
        const Unit whole{test.name, &test, nullptr, {test.name, test.file, test.line}};
        const Framework* framework = isSplittable(test) ? cachedFramework(test.process.words.first()) : nullptr;
        if (!framework)
            return {whole};
        const QStringList& words = test.process.words;
        if (const QString chosen = framework->chosenName(words); !chosen.isEmpty()) {
            const std::vector<Case>& all = casesOf(test, *framework, words.first(1));
            if (const auto found = std::ranges::find(all, chosen, &Case::name); found != all.end())
                return {{test.name, &test, framework, *found}};
        }
        std::vector<Unit> units;
        QSet<QString> names;
        for (const Case& found : casesOf(test, *framework, words)) {
            // Cases that share a name can only be run together.
            if (!names.contains(found.name))
                units.push_back({test.name + u"::"_s + found.name, &test, framework, found});
            names << found.name;
        }
        return units.empty() ? std::vector{whole} : units;
    }

private:
    /// These properties judge the run of the whole program.
    static bool isSplittable(const Test& test)
    {
        return !test.process.words.isEmpty() && !test.isSet(u"DISABLED") && !test.isSet(u"WILL_FAIL") &&
               test.list(u"PASS_REGULAR_EXPRESSION").isEmpty();
    }

    const Framework* cachedFramework(const QString& program)
    {
        if (!m_frameworks.contains(program))
            m_frameworks.insert(program, m_build.targetOf(program).isEmpty() ? nullptr : frameworkOf(program));
        return m_frameworks[program];
    }

    const std::vector<Case>& casesOf(const Test& test, const Framework& framework, const QStringList& words)
    {
        const auto [entry, isNew] = m_cases.try_emplace(words);
        if (isNew) {
            constexpr double timeLimitSeconds = 30;
            ChildProcess process = test.process;
            process.words = framework.listingWords(words, m_launcher.report());
            process.timeLimitSeconds = timeLimitSeconds;
            entry->second = framework.readListing(m_launcher.run(process, m_progress).output, m_launcher.report());
        }
        return entry->second;
    }

    const CMakeBuild& m_build;
    Launcher& m_launcher;
    const Progress& m_progress;
    QHash<QString, const Framework*> m_frameworks;
    std::map<QStringList, std::vector<Case>> m_cases;
};

} // namespace

Plan::Plan(const CMakeBuild& build, Launcher& launcher, const Progress& progress)
    : m_tests(readTests(build.listing(), build.environment()))
{
    CaseLister lister(build, launcher, progress);
    for (const Test& test : m_tests)
        std::ranges::move(lister.unitsOf(test), std::back_inserter(m_units));
}

std::vector<const Unit*> Plan::choose(const std::function<bool(const QString& name)>& wants) const
{
    const auto indexOf = [&](const Unit& unit) { return unit.test - m_tests.data(); };
    std::vector<bool> isNeeded(m_tests.size());
    for (const Unit& unit : m_units) {
        if (wants(unit.name))
            isNeeded[indexOf(unit)] = true;
    }
    addFixtures(isNeeded, m_tests);
    std::vector<const Unit*> chosen;
    for (const Unit& unit : m_units) {
        if (wants(unit.name) || (isNeeded[indexOf(unit)] && unit.test->servesFixture()))
            chosen.push_back(&unit);
    }
    return chosen;
}

} // namespace tl::ctest
