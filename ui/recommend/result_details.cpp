#include "ui/recommend/result_details.h"

#include "core/base/tr.h"
#include "core/draft/script.h"
#include "core/recommend/reason.h"
#include "ui/recommend/path_style.h"
#include "ui/session/graph_links.h"
#include "ui/session/session.h"

namespace tl {

namespace {

/// Less would read as 0.00.
constexpr double leastShownWeight = 0.005;
constexpr int mostTermsOfKind = 6;
constexpr int mostLinesOfCode = 4;

QString decimal(double value)
{
    return QLocale().toString(value, 'f', 2);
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
                addNode(text, session, consultation.recommender.graph(), term.words, *term.node);
            else
                text.text(term.words);
            if (pathsAddUp)
                text.muted(u'\u00a0' + decimal(term.weight));
        }
    }
}

void addSimilarSteps(DetailText& text, Session& session, const Recommender& recommender, const Advice& advice)
{
    if (!advice.similarSteps.empty())
        text.heading(Tr::tr("Similar past steps"));
    for (const SimilarStep& similar : advice.similarSteps) {
        const Node& node = recommender.graph().node(similar.node);
        addNode(text.paragraph(), session, recommender.graph(), node.name.simplified(), similar.node);
        text.muted(u" · "_s + Tr::tr("%1% alike").arg(qRound(100 * similar.likeness)));
        if (node.steps.empty())
            continue;
        const Step& step = recommender.corpus().steps[node.steps.front()];
        text.item().code(step.code.isEmpty() ? step.functions.join(u", "_s)
                                             : step.code.section(u'\n', 0, mostLinesOfCode - 1));
        text.item().muted(step.location.line > 0 && !step.code.isEmpty() ? placeOf(step.location) : step.testCase);
    }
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
    if (!function.location.file.isEmpty())
        text.item().muted(placeOf(function.location));
    text.paragraph().text(reasonFor(shown));
    addScore(text, session, consultation, shown);
    addSimilarSteps(text, session, consultation.recommender, consultation.advice[result]);
    addDocumentation(text, function);
    return text;
}

} // namespace tl
