#include "core/backlog/manual_cases.h"

#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/corpus/cases.h"
#include "core/corpus/cases/step_list.h"
#include "core/corpus/tidy.h"
#include "core/store/draft_store.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonObject>
#include <QUuid>

namespace tl {
namespace {

constexpr QStringView typedPrefix = u"typed::";

QJsonObject jsonOfStep(const StepToDraft& step)
{
    QJsonObject values;
    for (const auto& [parameter, code] : step.values.asKeyValueRange())
        values.insert(parameter, code);
    QJsonObject json{{u"text"_s, step.text}, {u"role"_s, roleName(step.role)}, {u"values"_s, values}};
    if (step.functions)
        json.insert(u"functions"_s, QJsonArray::fromStringList(*step.functions));
    return json;
}

StepToDraft stepOfJson(const QJsonObject& json)
{
    StepToDraft step{json.value(u"text").toString(), roleNamed(json.value(u"role").toString())};
    if (json.contains(u"functions"))
        step.functions = json.value(u"functions").toVariant().toStringList();
    const QJsonObject values = json.value(u"values").toObject();
    for (const QString& parameter : values.keys())
        step.values.insert(parameter, values.value(parameter).toString());
    return step;
}

void takeChoices(std::vector<StepToDraft>& steps, std::vector<StepToDraft> earlier)
{
    for (StepToDraft& step : steps) {
        if (const auto same = std::ranges::find(earlier, step.text, &StepToDraft::text); same != earlier.end()) {
            step.functions = same->functions;
            step.values = same->values;
            earlier.erase(same);
        }
    }
}

/// A test whose steps call nothing of the library is still a test, so its file tells it from a manual case.
bool isManual(std::span<const Step> steps)
{
    return std::ranges::all_of(steps, [](const Step& step) { return step.functions.isEmpty(); }) &&
           !isCodeFile(steps.front().location.file, {});
}

BacklogCase importedCase(std::span<const Step> steps)
{
    BacklogCase manual{steps.front().testCase, {caseTitle(steps.front().testCase), {}}};
    for (const Step& step : steps) {
        manual.content.steps.push_back({step.text, step.role});
        manual.places.push_back(step.location);
    }
    return manual;
}

} // namespace

bool BacklogCase::isTyped() const
{
    return name.startsWith(typedPrefix);
}

WorkedCases loadWorkedCases(const ProjectFile& project)
{
    WorkedCases cases;
    for (const StoredCase& stored : loadStoredCases(project)) {
        BacklogCase& worked = cases[stored.name] = {stored.name, {stored.title, {}}, {}, stored.file};
        for (const auto& step : stored.steps)
            worked.content.steps.push_back(stepOfJson(step.toObject()));
    }
    return cases;
}

void saveWorkedCase(ProjectFile& project, const BacklogCase& worked)
{
    QJsonArray steps;
    for (const StepToDraft& step : worked.content.steps)
        steps.append(jsonOfStep(step));
    saveStoredCase(project, {worked.name, worked.content.title, steps, worked.file});
}

std::vector<BacklogCase> backlogOf(const Corpus& corpus, const WorkedCases& worked, const Progress& progress)
{
    std::vector<BacklogCase> cases;
    for (auto first = corpus.steps.begin(); first != corpus.steps.end();) {
        progress.check();
        const auto end =
            std::find_if(first, corpus.steps.end(), [&](const Step& step) { return step.testCase != first->testCase; });
        if (isManual({first, end})) {
            BacklogCase& manual = cases.emplace_back(importedCase({first, end}));
            const BacklogCase earlier = worked.value(manual.name);
            takeChoices(manual.content.steps, earlier.content.steps);
            manual.file = earlier.file;
        }
        first = end;
    }
    std::ranges::copy_if(worked, std::back_inserter(cases),
                         [](const BacklogCase& each) { return each.isTyped() && !each.content.steps.empty(); });
    for (BacklogCase& manual : cases) {
        if (manual.isDone() && !QFileInfo::exists(manual.file))
            manual.file.clear();
    }
    return cases;
}

BacklogCase typedCase(const QString& title, const QString& steps, const BacklogCase& earlier)
{
    BacklogCase typed{earlier.isTyped() ? earlier.name : QString(), {title.simplified(), {}}};
    // The time keeps typed cases in their order.
    if (typed.name.isEmpty())
        typed.name = u"%1%2 %3"_s.arg(typedPrefix, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                                      QUuid::createUuid().toString(QUuid::Id128).left(8));
    for (const QString& line : steps.split(u'\n')) {
        for (const ListItem& item : splitStepList(line, LineBreaks::Wrap)) {
            if (!item.text.isEmpty())
                typed.content.steps.push_back(
                    {item.text.simplified(), item.isExpected ? StepRole::Check : StepRole::Unknown});
        }
    }
    if (typed.content.title.isEmpty() && !typed.content.steps.empty())
        typed.content.title = typed.content.steps.front().text;
    takeChoices(typed.content.steps, earlier.content.steps);
    return typed;
}

QString stepsAsTyped(const BacklogCase& manual)
{
    QStringList lines;
    for (const StepToDraft& step : manual.content.steps)
        lines.append(step.role == StepRole::Check ? u"Expected: "_s + step.text : step.text);
    return lines.join(u'\n');
}

} // namespace tl
