#include "ui/recommend/result_details.h"

#include "core/base/tr.h"
#include "core/draft/script.h"
#include "core/recommend/reason.h"
#include "core/recommend/signal.h"
#include "ui/recommend/path_style.h"
#include "ui/session/graph_links.h"
#include "ui/session/places.h"
#include "ui/session/session.h"

namespace tl {

namespace {

/// Less would read as 0.00.
constexpr double leastShownWeight = 0.005;
constexpr int mostTermsOfKind = 6;

QString decimal(double value)
{
    return QLocale().toString(value, 'f', 2);
}

/// A path may start at a whole step.
QString shortened(const QString& words)
{
    constexpr int longest = 50;
    return words.size() > longest ? words.simplified().left(longest - 1) + u'…' : words;
}

void addNode(DetailText& text, Session& session, const Graph& graph, const QString& label, NodeId id)
{
    text.link(label, [&session, link = linkToNode(graph, id)] { session.go(link); });
}

void addScore(DetailText& text, Session& session, const Consultation& consultation, const Recommendation& result)
{
    text.heading(Tr::tr("Score %1").arg(decimal(result.score)));
    // Only under the default ranker is a path's weight its part of the score.
    const bool pathsAddUp = consultation.options.ranker == rankerNames().first();
    const std::vector<EvidenceTerm> terms = termsOfPaths(result);
    for (const PathKind kind : allPathKinds) {
        if (result.parts[kind] <= 0)
            continue;
        text.item().coloured(u"■ "_s, hueOf(kind)).text(titleOf(kind) + u' ').strong(decimal(result.parts[kind]));
        for (int listed = 0; const EvidenceTerm& term : terms) {
            if (term.kind != kind || (pathsAddUp && term.weight < leastShownWeight) || listed++ >= mostTermsOfKind)
                continue;
            text.muted(u" · "_s);
            if (term.node)
                addNode(text, session, consultation.recommender.graph(), shortened(term.words), *term.node);
            else
                text.text(shortened(term.words));
            if (pathsAddUp)
                text.muted(u'\u00a0' + decimal(term.weight));
        }
    }
}

void addSimilarSteps(DetailText& text, Session& session, const Recommender& recommender, const Advice& advice,
                     const Function& function)
{
    if (!advice.similarSteps.empty())
        text.heading(Tr::tr("Similar past steps"));
    for (const SimilarStep& similar : advice.similarSteps) {
        const Node& node = recommender.graph().node(similar.node);
        addNode(text.paragraph(), session, recommender.graph(), node.name.simplified(), similar.node);
        text.muted(u" · "_s + Tr::tr("%1% alike").arg(qRound(100 * similar.likeness)));
        const std::vector<Step>& steps = recommender.corpus().steps;
        const auto place =
            std::ranges::find_if(node.steps, [&](int at) { return steps[at].functions.contains(function.name); });
        if (place == node.steps.end())
            continue;
        const Step& step = steps[*place];
        text.item().code(step.code.isEmpty() ? step.functions.join(u", "_s) : step.code);
        if (step.code.isEmpty())
            text.item().muted(step.testCase);
        addPlace(text, session, step.location);
    }
}

void addSignals(DetailText& text, const Recommendation& result)
{
    std::vector<std::pair<double, const SignalEntry*>> added;
    for (std::size_t signal = 0; signal < result.bySignal.size(); ++signal) {
        if (result.bySignal[signal] >= leastShownWeight)
            added.emplace_back(result.bySignal[signal], &signalTable()[signal]);
    }
    std::ranges::sort(added, std::greater());
    if (!added.empty())
        text.heading(Tr::tr("The score, by signal"));
    for (const auto& [weight, entry] : added)
        text.item().coloured(u"■ "_s, hueOf(entry->kind)).strong(decimal(weight)).text(u"  "_s + Tr::tr(entry->title));
}

void addDocumentation(DetailText& text, const Function& function)
{
    text.heading(Tr::tr("Documentation")).item().code(signatureOf(function));
    if (!function.description.isEmpty())
        text.paragraph().text(function.description);
    for (const Parameter& parameter : function.parameters) {
        if (parameter.description.isEmpty() && parameter.values.isEmpty())
            continue;
        text.item().code(parameter.name).text(u"  "_s + parameter.description.simplified());
        if (!parameter.values.isEmpty())
            text.muted(u" (%1)"_s.arg(parameter.values.join(u", "_s)));
    }
}

} // namespace

DetailText describeResult(Session& session, const Consultation& consultation, int result)
{
    const Recommendation& shown = consultation.answer.results[result];
    const Function& function = consultation.functionOf(result);
    DetailText text;
    text.title(function.name).item().code(consultation.advice[result].call);
    addPlace(text, session, function.location);
    text.paragraph().text(reasonFor(shown));
    addScore(text, session, consultation, shown);
    addSimilarSteps(text, session, consultation.recommender, consultation.advice[result], function);
    addDocumentation(text, function);
    addSignals(text, shown);
    return text;
}

} // namespace tl
