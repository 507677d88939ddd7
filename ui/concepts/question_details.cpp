#include "ui/concepts/question_details.h"

#include "ui/session/places.h"
#include "ui/session/session.h"

namespace tl {

namespace {

constexpr std::size_t mostQuoted = 6;

/// The text, with the first place that has the term in bold.
void writeQuote(DetailText& text, const QString& quote, const QString& term)
{
    const QString line = quote.simplified();
    const qsizetype at = line.indexOf(term, 0, Qt::CaseInsensitive);
    if (at < 0)
        text.text(line);
    else
        text.text(line.first(at)).strong(line.sliced(at, term.size())).text(line.sliced(at + term.size()));
}

void writeTexts(DetailText& text, Session& session, const ReviewWatch::Findings& findings, const QString& heading,
                std::span<const NodeId> nodes, const QString& term)
{
    const Graph& graph = findings.snapshot->graph;
    text.heading(heading);
    for (const NodeId node : nodes.first(std::min(nodes.size(), mostQuoted))) {
        writeQuote(text.item(), graph.node(node).name, term);
        addShortPlace(text, session, originOfNode(*findings.snapshot, node).location);
    }
}

void writeCandidate(DetailText& text, Session& session, const ReviewWatch::Findings& findings, const QString& heading,
                    const QString& name)
{
    const Graph& graph = findings.snapshot->graph;
    const NodeId node = *findings.survey->recommender.findFunction(name);
    const Function& function = findings.snapshot->corpus->functions[node];
    text.heading(heading);
    if (!function.signature.isEmpty())
        text.item().code(function.signature.simplified());
    if (!function.description.isEmpty())
        text.item().text(function.description.simplified());
    addPlace(text, session, function.location);
    const std::span<const Neighbour> steps = graph.neighbours(node, NodeKind::Step);
    text.item().muted(counted(std::ssize(steps), Tr::tr("%1 past step uses it"), Tr::tr("%1 past steps use it")));
    for (const Neighbour& step : steps.first(std::min<std::size_t>(steps.size(), 2)))
        text.muted(u" · “%1”"_s.arg(graph.node(step.node).name.simplified()));
}

} // namespace

DetailText questionDetails(Session& session, const ReviewWatch::Findings& findings, const Question& question)
{
    const QStringList& terms = question.terms;
    DetailText text;
    text.title(wordingOf(question)).paragraph().text(question.reason);
    switch (question.kind) {
    case Question::Kind::Synonym:
        writeTexts(text, session, findings, Tr::tr("The backlog says"), question.steps, terms[0]);
        writeTexts(text, session, findings, Tr::tr("Past steps and functions say"), question.examples, terms[1]);
        break;
    case Question::Kind::Twins:
        writeCandidate(text, session, findings, u"1  "_s + terms[1], terms[1]);
        writeCandidate(text, session, findings, u"2  "_s + terms[2], terms[2]);
        writeTexts(text, session, findings, Tr::tr("Steps with the phrase"), question.steps, terms[0]);
        break;
    case Question::Kind::Plumbing:
        writeCandidate(text, session, findings, terms[0], terms[0]);
        writeTexts(text, session, findings, Tr::tr("It is first or second for"), question.steps, terms[0]);
        break;
    }
    return text;
}

} // namespace tl
