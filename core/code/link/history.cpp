#include "core/code/link/history.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

using Kind = Scope::Kind;

bool hasMarker(const Scope& scope, const File& file, const Markers& markers)
{
    return std::ranges::any_of(scope.events,
                               [&](const Event& event) { return markers.roleOf(event, file).has_value(); });
}

bool isInTestClass(Symbol scope)
{
    const auto isTestCase = [](const QString& base) { return base.contains(u"Test"); };
    return scope.isMethod() &&
           (scope.parent()->name.startsWith(u"Test") || std::ranges::any_of(scope.parent()->bases, isTestCase));
}

/// Stand-ins count only where there is nothing else.
qsizetype weightOf(const std::vector<Use>& uses, bool withStandIns)
{
    return std::ranges::count_if(uses, [&](const Use& use) { return withStandIns || !use.isStandIn; });
}

std::vector<TracedStep> unmarkedSteps(Symbol test, Tracer& tracer)
{
    TracedStep whole{test, wholePassage(*test), {}};
    whole.uses = tracer.trace(whole.passage, test);
    const bool withStandIns = weightOf(whole.uses, false) == 0;
    std::vector<TracedStep> steps;
    qsizetype covered = 0;
    for (Passage& passage : commentedPassages(*test)) {
        std::vector<Use> uses = tracer.trace(passage, test);
        covered += weightOf(uses, withStandIns);
        if (!uses.empty())
            steps.push_back({test, std::move(passage), std::move(uses)});
    }
    // A stray remark should not replace the test's name.
    if (covered * 2 >= weightOf(whole.uses, withStandIns) || whole.passage.text.isEmpty())
        return steps;
    return {whole};
}

} // namespace

bool holdsTests(const File& file, const Markers& markers)
{
    static const QRegularExpression testName(uR"((^|/)(test[^/]*|[^/]*_(tests?|spec)\.\w+)$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    if (file.path.endsWith(u"_test.go") || file.absolutePath.endsWith(u"/conftest.py"))
        return true;
    const bool named = file.path.contains(testName);
    const bool isPython = file.language() == Language::Python;
    for (int index = 0; index < int(file.summary.scopes.size()); ++index) {
        const Symbol scope{&file, index};
        const bool isTest = scope->kind == Kind::Test;
        // A Python library may have a function called test_link, and any library may mark steps: it takes two signs.
        const bool isPlaced = named || isInTestClass(scope);
        if (scope->kind == Kind::StepDefinition || (isTest && (isPlaced || !isPython)))
            return true;
        if ((isTest || isPlaced || index == 0 || file.language() == Language::Ruby) && hasMarker(*scope, file, markers))
            return true;
    }
    return false;
}

std::vector<TracedStep> markedSteps(const File& file, const Markers& markers)
{
    std::vector<TracedStep> steps;
    for (int index = 0; index < int(file.summary.scopes.size()); ++index) {
        const Symbol scope{&file, index};
        // There, step("…") runs another definition.
        if (scope->kind == Kind::StepDefinition)
            continue;
        for (Passage& passage : markedPassages(*scope, file, markers))
            steps.push_back({scope, std::move(passage), {}});
    }
    return steps;
}

void addToSuite(Suite& suite, const File& file, const std::vector<TracedStep>& marked)
{
    if (!file.holdsTests)
        return;
    const int tests = int(std::ranges::count(file.summary.scopes, Kind::Test, &Scope::kind));
    std::set<Symbol> scopes;
    for (const TracedStep& step : marked)
        scopes.insert(step.scope);
    // Tests may leave their steps to helpers, so any marked body counts for one.
    suite.tests += tests;
    suite.markedTests += std::min(tests, int(scopes.size()));
}

void addUnmarkedSteps(std::vector<TracedStep>& steps, const File& file, Tracer& tracer)
{
    std::set<Symbol> marked;
    for (const TracedStep& step : steps)
        marked.insert(step.scope);
    for (int index = 0; file.holdsTests && index < int(file.summary.scopes.size()); ++index) {
        if (const Symbol test{&file, index}; test->kind == Kind::Test && !marked.contains(test))
            std::ranges::move(unmarkedSteps(test, tracer), std::back_inserter(steps));
    }
    std::ranges::stable_sort(steps, {}, &TracedStep::scope);
}

QString caseName(Symbol scope)
{
    if (scope.index == 0)
        return scope.file->path;
    // The groups and classes around a test are named only where its own name is not enough.
    QString name = scope->name;
    const std::vector<int>& namesakes = *scope.file->scopesByName.constFind(name);
    if (namesakes.size() > 1) {
        const auto isSibling = [&](int index) {
            return Symbol
            {
                scope.file, index
            } -> parent == scope->parent;
        };
        if (std::ranges::count_if(namesakes, isSibling) > 1)
            name += u':' + QString::number(scope->line);
        for (Symbol outer = scope.parent(); outer.index > 0; outer = outer.parent())
            name = outer->name + u"::"_s + name;
    }
    return scope.file->path + u"::"_s + name;
}

} // namespace tl::code
