#include "core/corpus/tidy.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <span>

namespace tl {

namespace {

template <typename Value>
void takeIfGiven(Value& kept, const Value& later)
{
    if (!later.isEmpty())
        kept = later;
}

void merge(Function& kept, const Function& later)
{
    takeIfGiven(kept.description, later.description);
    takeIfGiven(kept.language, later.language);
    // A declaration in code is the better place to lead to.
    if (kept.signature.isEmpty() || !later.signature.isEmpty())
        kept.location = later.location;
    takeIfGiven(kept.signature, later.signature);
    if (!later.definition.identity.isEmpty())
        kept.definition = later.definition;
    for (const Parameter& parameter : later.parameters) {
        const auto known = std::ranges::find(kept.parameters, parameter.name, &Parameter::name);
        if (known == kept.parameters.end()) {
            kept.parameters.push_back(parameter);
        } else {
            takeIfGiven(known->description, parameter.description);
            takeIfGiven(known->values, parameter.values);
            if (parameter.kind != Parameter::Kind::Unknown)
                std::tie(known->kind, known->type, known->defaultValue) =
                    std::tie(parameter.kind, parameter.type, parameter.defaultValue);
        }
    }
}

/// The steps of a file stand together.
void renameNamesakes(std::vector<Step>& steps)
{
    QSet<QString> taken;
    for (auto first = steps.begin(), end = first; first != steps.end(); first = end) {
        const QString file = first->location.file;
        end = std::find_if(first, steps.end(), [&](const Step& step) { return step.location.file != file; });
        const std::span ofFile(first, end);
        if (!file.isEmpty() && std::ranges::all_of(ofFile, [](const Step& step) { return step.functions.isEmpty(); })) {
            for (Step& step : ofFile) {
                const QString name = step.testCase;
                // A case of test code may have steps in several files.
                if (taken.contains(name) && !name.contains(u"::"))
                    step.testCase = distinctCaseName(name, QFileInfo(file).fileName());
                if (step.testCase != name && taken.contains(step.testCase))
                    step.testCase = distinctCaseName(name, file);
            }
        }
        for (const Step& step : ofFile)
            taken.insert(step.testCase);
    }
}

} // namespace

QString roleName(StepRole role)
{
    if (role == StepRole::Unknown)
        return {};
    return role == StepRole::Action ? u"action"_s : u"check"_s;
}

StepRole roleNamed(const QString& name)
{
    for (const StepRole role : {StepRole::Action, StepRole::Check}) {
        if (name.compare(roleName(role), Qt::CaseInsensitive) == 0)
            return role;
    }
    return StepRole::Unknown;
}

void mergeFunctions(std::vector<Function>& functions)
{
    std::vector<Function> merged;
    QHash<QString, std::size_t> places;
    for (Function& function : functions) {
        if (const auto place = places.constFind(function.name); place != places.cend()) {
            merge(merged[*place], function);
        } else {
            places.insert(function.name, merged.size());
            merged.push_back(std::move(function));
        }
    }
    functions = std::move(merged);
}

void addUndeclaredFunctions(Corpus& corpus)
{
    QSet<QString> known;
    for (const Function& function : corpus.functions)
        known.insert(function.name);
    for (const Step& step : corpus.steps) {
        for (const QString& name : step.functions) {
            if (!known.contains(name)) {
                known.insert(name);
                corpus.functions.push_back({name});
            }
        }
    }
}

QString distinctCaseName(const QString& title, const QString& mark)
{
    return u"%1 ‹%2›"_s.arg(title, mark.simplified().remove(u'‹').remove(u'›'));
}

void groupByCase(std::vector<Step>& steps)
{
    renameNamesakes(steps);
    std::vector<std::vector<Step>> cases;
    QHash<QString, std::size_t> places;
    for (Step& step : steps) {
        const std::size_t place = places.value(step.testCase, cases.size());
        if (place == cases.size()) {
            places.insert(step.testCase, place);
            cases.emplace_back();
        }
        cases[place].push_back(std::move(step));
    }
    steps.clear();
    for (std::vector<Step>& group : cases)
        std::ranges::move(group, std::back_inserter(steps));
}

} // namespace tl
