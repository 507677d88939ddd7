#include "core/code/link/history.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace tl::code {
namespace {

using Kind = Scope::Kind;

/// A module that so many files import is a library, though it be called test_base.py.
constexpr int importersOfLibrary = 3;
/// But one with so many tests holds tests, whoever borrows its helpers.
constexpr int testsOfTestFile = 3;

bool hasMarker(const Scope& scope, const File& file, const Markers& markers)
{
    return std::ranges::any_of(scope.events, [&](const Event& event) {
        return event.kind != Event::Kind::Setup && markers.roleOf(event, file);
    });
}

bool isInTestClass(Symbol scope)
{
    const auto isTestCase = [](const QString& base) { return base.contains(u"Test"); };
    return scope.isMethod() &&
           (scope.parent()->name.startsWith(u"Test") || std::ranges::any_of(scope.parent()->bases, isTestCase));
}

} // namespace

std::set<Symbol> scopesOf(const std::vector<TracedStep>& steps)
{
    std::set<Symbol> scopes;
    for (const TracedStep& step : steps) {
        if (!step.passage.marker || step.passage.marker->kind != Event::Kind::Setup)
            scopes.insert(step.scope);
    }
    return scopes;
}

ImportCounts countImports(const std::vector<File>& files)
{
    ImportCounts counts;
    for (const File& file : files) {
        QSet<QString> names;
        for (const Binding& binding : file.summary.scopes.front().bindings) {
            if (binding.isImport && file.language().tests.testsResembleFunctions)
                names << binding.value.mid(std::max(binding.value.lastIndexOf(u'/'), binding.value.lastIndexOf(u'.')) +
                                           1)
                      << binding.member;
        }
        for (const QString& name : names)
            ++counts[name];
    }
    return counts;
}

bool holdsTests(const File& file, const Markers& markers, const ImportCounts& imports)
{
    static const QRegularExpression testName(uR"((^|/)(test[^/]*|[^/]*_(tests?|spec)\.\w+)$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const TestRules& rules = file.language().tests;
    if (!rules.testFileEnding.isEmpty() && file.absolutePath.endsWith(rules.testFileEnding))
        return true;
    const bool named = file.path.contains(testName);

    const int importers =
        rules.testsResembleFunctions ? imports.value(file.path.section(u'/', -1).section(u'.', 0, 0)) : 0;
    if (importers >= importersOfLibrary &&
        (!named || std::ranges::count(file.summary.scopes, Kind::Test, &Scope::kind) < testsOfTestFile))
        return std::ranges::count(file.summary.scopes, Kind::StepDefinition, &Scope::kind) > 0;
    for (int index = 0; index < int(file.summary.scopes.size()); ++index) {
        const Symbol scope{&file, index};
        const bool isTest = scope->kind == Kind::Test;
        // A library may have a function called test_link, and may mark steps. So neither is enough without a second
        // sign.
        const bool isPlaced = named || isInTestClass(scope);
        if (scope->kind == Kind::StepDefinition || (isTest && (isPlaced || !rules.testsResembleFunctions)))
            return true;
        const bool isForRunner = rules.testsResembleFunctions && importers == 0 && scope->parameters.empty();
        if ((isTest || isPlaced || isForRunner || index == 0 || rules.anyMarkerShowsTests) &&
            hasMarker(*scope, file, markers))
            return true;
    }
    return false;
}

std::vector<TracedStep> markedSteps(const File& file, const Markers& markers)
{
    std::vector<TracedStep> steps;
    for (int index = 0; index < int(file.summary.scopes.size()); ++index) {
        const Symbol scope{&file, index};
        // Inside a step definition, step("…") runs another definition and begins no step.
        if (scope->kind == Kind::StepDefinition)
            continue;
        for (Passage& passage : markedPassages(*scope, file, markers))
            steps.push_back({scope, std::move(passage), {}});
    }
    return steps;
}

std::vector<TracedStep> loggedSteps(const File& file, const Markers& markers, const std::vector<TracedStep>& marked)
{
    const std::set<Symbol> taken = scopesOf(marked);
    std::vector<TracedStep> steps;
    for (int index = 1; file.holdsTests && index < int(file.summary.scopes.size()); ++index) {
        const Symbol scope{&file, index};
        const bool isHook = scope->kind == Kind::Internal && !scope->name.startsWith(u'_');
        if ((scope->kind != Kind::Test && !isHook) || taken.contains(scope))
            continue;
        for (Passage& passage : loggedPassages(*scope, file, markers))
            steps.push_back({scope, std::move(passage), {}});
    }
    return steps;
}

void addToSuite(Suite& suite, const File& file, const std::vector<TracedStep>& marked,
                const std::vector<TracedStep>& logged)
{
    if (!file.holdsTests)
        return;
    const int tests = int(std::ranges::count(file.summary.scopes, Kind::Test, &Scope::kind));
    // Tests may leave their steps to helpers, so any marked body counts for one.
    suite.tests += tests;
    suite.markedTests += std::min(tests, int(scopesOf(marked).size()));
    for (const Symbol scope : scopesOf(logged))
        suite.loggedTests += scope->kind == Kind::Test && std::ranges::count(logged, scope, &TracedStep::scope) > 1;
}

QString caseName(Symbol scope)
{
    if (scope.index == 0)
        return scope.file->path;
    // The groups and classes around a test are named only where its own name is not enough.
    QString name = scope->name;
    const std::vector<int>& namesakes = *scope.file->scopesByName.constFind(name);
    if (namesakes.size() > 1) {
        const auto isSibling = [&](int index) { return scope.file->summary.scopes[index].parent == scope->parent; };
        if (std::ranges::count_if(namesakes, isSibling) > 1)
            name += u':' + QString::number(scope->line);
        for (Symbol outer = scope.parent(); outer.index > 0; outer = outer.parent())
            name = outer->name + u"::"_s + name;
    }
    return scope.file->path + u"::"_s + name;
}

} // namespace tl::code
