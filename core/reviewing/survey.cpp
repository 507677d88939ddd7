#include "core/reviewing/survey.h"

#include "core/base/tr.h"
#include "core/text/key_map.h"

#include <QHash>
#include <QJsonArray>

namespace tl {
namespace {

constexpr std::size_t mostManualSteps = 5000;
constexpr std::size_t mostImplementedSteps = 3000;
/// A smaller change of the first answer's probability goes unmentioned, even if it crosses into another band.
constexpr double clearChange = 0.1;

std::vector<SurveyedStep> stepsToSurvey(const Graph& graph)
{
    std::vector<SurveyedStep> steps;
    for (const bool isManual : {true, false}) {
        std::vector<std::pair<std::uint64_t, NodeId>> drawn;
        for (NodeId id = 0; id < std::ssize(graph.nodes()); ++id) {
            if (graph.node(id).kind == NodeKind::Step && graph.neighbours(id, NodeKind::Function).empty() == isManual)
                drawn.emplace_back(hashText(graph.node(id).name), id);
        }
        std::ranges::sort(drawn);
        drawn.resize(std::min(drawn.size(), isManual ? mostManualSteps : mostImplementedSteps));
        std::ranges::sort(drawn, {}, &std::pair<std::uint64_t, NodeId>::second);
        for (const auto& [hash, id] : drawn)
            steps.push_back({id, isManual, Confidence::None, {}});
    }
    return steps;
}

double firstProbabilityOf(const SurveyedStep& step)
{
    return step.results.empty() ? 0 : step.results.front().probability;
}

bool isImplementedBy(const Survey& survey, const SurveyedStep& step, const QString& name)
{
    const std::optional<int> function = survey.recommender.findFunction(name);
    return function && std::ranges::count(survey.recommender.graph().neighbours(step.node, NodeKind::Function),
                                          *function, &Neighbour::node) > 0;
}

} // namespace

QString Survey::answerTo(const SurveyedStep& step) const
{
    return step.confidence == Confidence::None ? QString()
                                               : recommender.corpus().functions[step.results.front().function].name;
}

SurveyPtr surveyOf(const Recommender& recommender, const Progress& progress)
{
    const auto survey = std::make_shared<Survey>(Survey{recommender, stepsToSurvey(recommender.graph())});
    // One thread, so that the other cores stay free for the expert's next decision.
    for (SurveyedStep& step : survey->steps) {
        progress.report(Tr::tr("Answering the project's steps"), &step - survey->steps.data(),
                        std::ssize(survey->steps));
        Answer answer = recommender.recommend({survey->textOf(step)}, {.top = 2, .paths = 0});
        step.confidence = answer.confidence;
        step.results = std::move(answer.results);
    }
    return survey;
}

ReviewEffect effectBetween(const Survey& before, const Survey& after)
{
    using enum ChangedStep::Verdict;
    QHash<QStringView, const SurveyedStep*> earlier;
    for (const SurveyedStep& step : before.steps)
        earlier.insert(before.textOf(step), &step);
    ReviewEffect effect;
    for (const SurveyedStep& step : after.steps) {
        const SurveyedStep* old = earlier.value(after.textOf(step));
        if (!old)
            continue;
        ++effect.compared;
        ChangedStep change = {after.textOf(step),       Different,
                              before.answerTo(*old),    after.answerTo(step),
                              firstProbabilityOf(*old), firstProbabilityOf(step)};
        const double gain = change.probabilityAfter - change.probabilityBefore;
        if (!step.isManual && isImplementedBy(after, step, change.before) != isImplementedBy(after, step, change.after))
            change.verdict = isImplementedBy(after, step, change.after) ? Better : Worse;
        else if (step.isManual && step.confidence != old->confidence && std::abs(gain) >= clearChange)
            change.verdict = gain > 0 ? Better : Worse;
        if (change.verdict != Different || change.before != change.after)
            effect.changes.push_back(std::move(change));
    }
    std::ranges::stable_sort(effect.changes, {}, &ChangedStep::verdict);
    return effect;
}

QString titleOf(ChangedStep::Verdict verdict)
{
    return QStringList{Tr::tr("Better"), Tr::tr("Different"), Tr::tr("Worse")}[static_cast<int>(verdict)];
}

QString describeEffect(const ReviewEffect& effect)
{
    using enum ChangedStep::Verdict;
    if (effect.changes.empty())
        return Tr::tr("No step got another answer.");
    const auto count = [&](ChangedStep::Verdict verdict) {
        return QString::number(std::ranges::count(effect.changes, verdict, &ChangedStep::verdict));
    };
    return Tr::tr("Of %1, %2 got a better answer, %3 a different one and %4 a worse one.")
        .arg(counted(effect.compared, Tr::tr("%1 step"), Tr::tr("%1 steps")), count(Better), count(Different),
             count(Worse));
}

QJsonObject effectJson(const ReviewEffect& effect)
{
    const QStringList names = {u"better"_s, u"different"_s, u"worse"_s};
    QJsonArray steps;
    for (const ChangedStep& change : effect.changes)
        steps.append(QJsonObject{{u"step"_s, change.text},
                                 {u"verdict"_s, names[static_cast<int>(change.verdict)]},
                                 {u"before"_s, change.before},
                                 {u"after"_s, change.after}});
    QJsonObject json = {{u"compared"_s, effect.compared}, {u"steps"_s, steps}};
    for (int verdict = 0; verdict < names.size(); ++verdict)
        json[names[verdict]] = qint64{
            std::ranges::count(effect.changes, static_cast<ChangedStep::Verdict>(verdict), &ChangedStep::verdict)};
    return json;
}

} // namespace tl
