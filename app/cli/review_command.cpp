#include "command.h"
#include "core/base/parallel.h"
#include "core/reviewing/decision_file.h"
#include "core/reviewing/questions/questions.h"
#include "core/reviewing/review.h"
#include "core/reviewing/review_merge.h"
#include "core/store/plumbing_store.h"
#include "core/store/settings.h"
#include "open_project.h"
#include "terminal.h"

namespace tl::cli {
namespace {

struct DecisionOption {
    QString name;
    TermState state;
    QString help;
};

struct RelationOption {
    QString name;
    RelationKind kind;
    bool removes;
    QString help;
};

std::vector<DecisionOption> decisionOptions()
{
    return {{u"reset"_s, TermState::Pending, Tr::tr("Take back the decision on a term.")},
            {u"accept"_s, TermState::Accepted, Tr::tr("Accept a term as a concept.")},
            {u"add"_s, TermState::Added, Tr::tr("Add a term in this spelling, whether or not it occurs.")},
            {u"reject"_s, TermState::Rejected, Tr::tr("Reject a term, which takes it out of the graph.")}};
}

std::vector<RelationOption> relationOptions()
{
    return {{u"synonym"_s, RelationKind::Synonym, false, Tr::tr("A and B mean the same.")},
            {u"hyponym"_s, RelationKind::Hyponym, false, Tr::tr("A is a kind of B.")},
            {u"association"_s, RelationKind::Association, false,
             Tr::tr("A and B go together, as a verb and its object do.")},
            {u"unrelate"_s, RelationKind::Association, true, Tr::tr("Remove the edge between two terms for good.")}};
}

void declareOptions(Arguments& arguments)
{
    for (const DecisionOption& option : decisionOptions())
        arguments.addOption(option.name, u"TERM"_s, option.help);
    for (const RelationOption& option : relationOptions())
        arguments.addOption(option.name, u"A=B"_s, option.help);
    arguments.addOption(u"means"_s, u"PHRASE=FUNCTION"_s, Tr::tr("Steps with this phrase need this function."));
    arguments.addOption(u"plumbing"_s, u"FUNCTION"_s, Tr::tr("Never suggest this function."));
    arguments.addOption(u"dismiss"_s, u"TERMS"_s, Tr::tr("Answer a question with no. Its terms are joined by =."));
    arguments.addFlag(u"undo"_s, Tr::tr("Take back the decisions of the last review command."));
    arguments.addFlag(u"changes"_s, Tr::tr("List the steps whose answers this changes."));
    arguments.addFlag(u"quick"_s, Tr::tr("Do not work out what this changes."));
    arguments.addOption(u"follow"_s, u"FILE"_s,
                        Tr::tr("Keep the decisions in this text file too, and follow its changes."));
    arguments.addFlag(u"unfollow"_s, Tr::tr("Stop following that file."));
    arguments.addOption(u"remove-edge"_s, u"ID=ID"_s,
                        Tr::tr("Remove any edge for good. The graph command gives its nodes' ids."));
    arguments.addOption(u"from"_s, u"FILE"_s, Tr::tr("Merge a review that 'export PROJECT concepts' wrote."));
    arguments.addEncodingOption();
    arguments.addOption(u"prefer"_s, u"SIDE"_s, Tr::tr("Where that file disagrees, keep ours or take theirs."),
                        u"ours"_s);
    arguments.addOption(
        u"in-force"_s, u"WHICH"_s,
        Tr::tr("reviewed: only reviewed terms are concepts. provisional: so are the best pending ones."));
}

/// The parts between the = signs. The name of one of the functions stays whole, since a step definition's may have one.
QStringList sidesOf(const QString& value, std::span<const Function> functions)
{
    QStringList sides;
    const QString plain = QString(value).replace(u'＝', u'=');
    for (qsizetype start = 0; start <= value.size();) {
        qsizetype end = (plain + u'=').indexOf(u'=', start);
        for (qsizetype later = end + 1; later <= value.size(); ++later) {
            if ((later == value.size() || plain[later] == u'=') &&
                std::ranges::count(functions, value.sliced(start, later - start).trimmed(), &Function::name) > 0)
                end = later;
        }
        sides.append(value.sliced(start, end - start));
        start = end + 1;
    }
    return sides;
}

std::vector<std::pair<QString, QString>> pairsOf(const Arguments& arguments, const QString& name,
                                                 std::span<const Function> functions = {})
{
    std::vector<std::pair<QString, QString>> pairs;
    for (const QString& value : arguments.values(name)) {
        const QStringList sides = sidesOf(value, functions);
        if (sides.size() != 2 || sides[0].trimmed().isEmpty() || sides[1].trimmed().isEmpty())
            throw UsageError{Tr::tr("--%1 takes two values with one = between them, not '%2'.").arg(name, value)};
        pairs.emplace_back(sides[0], sides[1]);
    }
    return pairs;
}

void refuseContradictions(const Arguments& arguments)
{
    QSet<TermKey> rejected;
    for (const QString& term : arguments.values(u"reject"_s))
        rejected << termKey(checkedTerm(term));
    for (const QString& term : arguments.values(u"accept"_s) + arguments.values(u"add"_s)) {
        if (rejected.contains(termKey(term)))
            throw UsageError{
                Tr::tr("'%1' cannot be both kept and rejected. A term's inflections are one term.").arg(term)};
    }
}

void removeEdges(ProjectFile& project, const Graph& graph, const std::vector<std::pair<QString, QString>>& pairs)
{
    for (const auto& pair : pairs) {
        const QStringList ends = {pair.first.trimmed(), pair.second.trimmed()};
        const auto edge = std::ranges::find_if(graph.edges(), [&](const Edge& each) {
            return ends.contains(QString::number(each.source)) && ends.contains(QString::number(each.target));
        });
        if (edge == graph.edges().end())
            throw Error(Tr::tr("No edge joins the nodes %1 and %2.").arg(ends[0], ends[1]));
        removeRelation(project, edge->kind, graph.nameOf(edge->source), graph.nameOf(edge->target));
    }
}

void applyOptions(ProjectFile& project, const Arguments& arguments)
{
    for (const DecisionOption& option : decisionOptions())
        decideTerms(project, arguments.values(option.name), option.state);
    for (const RelationOption& option : relationOptions()) {
        for (const auto& [source, target] : pairsOf(arguments, option.name)) {
            if (option.removes)
                removeRelation(project, option.kind, {NodeKind::Concept, checkedTerm(source)},
                               {NodeKind::Concept, checkedTerm(target)});
            else
                relateTerms(project, option.kind, source, target);
        }
    }
    if (arguments.isSet(u"in-force"_s))
        setReviewedConceptsOnly(project, arguments.choice(u"in-force"_s, {u"provisional"_s, u"reviewed"_s}) == 1);
}

void answerQuestions(ProjectFile& project, const Corpus& corpus, const Arguments& arguments)
{
    const auto functionNamed = [&](const QString& name) -> const Function& {
        const auto found = std::ranges::find(corpus.functions, name.trimmed(), &Function::name);
        if (found == corpus.functions.end())
            throw Error(Tr::tr("The project has no function named '%1'.").arg(name));
        return *found;
    };
    for (const auto& [phrase, function] : pairsOf(arguments, u"means"_s, corpus.functions))
        giveMeaning(project, phrase, functionNamed(function).name);
    for (const QString& function : arguments.values(u"plumbing"_s))
        markPlumbing(project, PlumbingMark::of(functionNamed(function)), true);
    for (const QString& value : arguments.values(u"dismiss"_s)) {
        using enum Question::Kind;
        QStringList terms;
        for (const QString& term : sidesOf(value, corpus.functions))
            terms.append(checkedTerm(term));
        if (terms.size() > 3)
            throw UsageError{Tr::tr("A question has at most three terms, but '%1' has more.").arg(value)};
        answerQuestion(project, {std::array{Plumbing, Synonym, Twins}[terms.size() - 1], terms, {}, {}}, Reply::No);
    }
}

ReviewEffect effectOf(const Snapshot& before, const Snapshot& after)
{
    const Progress progress = terminalProgress();
    const Weights& weights = before.weights->learned(progress);
    std::array<SurveyPtr, 2> surveys;
    parallelFor(surveys.size(), [&](std::size_t at) {
        surveys[at] =
            surveyOf((at == 0 ? before : after).recommender().withWeights(weights), at == 0 ? progress : Progress());
    });
    return effectBetween(*surveys[0], *surveys[1]);
}

void printEffect(const ReviewEffect& effect, bool listsSteps)
{
    printLine();
    printLine(describeEffect(effect));
    std::vector<QStringList> rows;
    rows.reserve(effect.changes.size());
    for (const ChangedStep& change : effect.changes)
        rows.push_back({titleOf(change.verdict), change.before, change.after, change.text.simplified()});
    if (listsSteps && !rows.empty())
        printTable({Tr::tr("Answer"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Step")}, rows);
}

/// A term that never occurs may be a typing mistake.
void warnOfAbsentTerms(const Knowledge& knowledge, const QStringList& terms)
{
    for (const QString& term : terms) {
        const auto candidate = std::ranges::find(knowledge.candidates, termKey(term), &Candidate::key);
        if (candidate != knowledge.candidates.end() && candidate->frequency == 0)
            printWarnings(
                {Error(Tr::tr("'%1' occurs nowhere in the project. The decision is kept all the same.").arg(term))});
    }
}

void report(const Knowledge& knowledge, const std::vector<Conflict>& conflicts,
            const std::optional<ReviewEffect>& effect, const Arguments& arguments)
{
    QJsonObject json;
    std::vector<QStringList> rows;
    for (int state = 0; const QString& name : termStateNames()) {
        const qint64 count =
            std::ranges::count(knowledge.candidates, static_cast<TermState>(state++), &Candidate::state);
        json[name] = count;
        rows.push_back({name, QString::number(count)});
    }
    QJsonArray listed;
    for (const Conflict& conflict : conflicts) {
        listed << QJsonObject{{u"subject"_s, conflict.subject},
                              {u"ours"_s, conflict.ours},
                              {u"theirs"_s, conflict.theirs},
                              {u"kept"_s, conflict.takeTheirs ? u"theirs"_s : u"ours"_s}};
        const QString text = conflict.takeTheirs
                                 ? Tr::tr("Conflict on '%1': ours was '%2', and theirs, '%3', was taken.")
                                 : Tr::tr("Conflict on '%1': ours, '%2', was kept. --prefer theirs takes '%3'.");
        printWarnings({Error(text.arg(conflict.subject, conflict.ours, conflict.theirs))});
    }
    json[u"conflicts"] = listed;
    if (effect)
        json[u"effect"] = effectJson(*effect);
    if (arguments.wantsJson()) {
        printJson(json);
        return;
    }
    printTable({Tr::tr("State"), Tr::tr("Terms")}, rows);
    if (effect)
        printEffect(*effect, arguments.isSet(u"changes"_s));
}

void runReview(Arguments& arguments)
{
    declareOptions(arguments);
    const QString path = arguments.parse(u"PROJECT"_s, 1, 1).first();
    const bool preferTheirs = arguments.choice(u"prefer"_s, {u"ours"_s, u"theirs"_s}) == 1;
    const auto removedEdges = pairsOf(arguments, u"remove-edge"_s);
    const QString encoding = arguments.encoding();
    refuseContradictions(arguments);
    if (arguments.isSet(u"follow"_s) && arguments.value(u"follow"_s).isEmpty())
        throw UsageError{Tr::tr("--follow needs a file name.")};

    OpenProject project(path);
    const SnapshotPtr before = project.snapshot();
    std::vector<Conflict> conflicts;
    const auto decide = [&](ProjectFile& file) {
        if (arguments.isSet(u"undo"_s))
            undoLastReview(file);
        for (const QString& theirs : arguments.values(u"from"_s)) {
            MergePlan plan = planMerge(file, theirs, encoding);
            for (Conflict& conflict : plan.conflicts) {
                conflict.takeTheirs = preferTheirs;
                conflicts.push_back(conflict);
            }
            applyMerge(file, plan);
        }
        applyOptions(file, arguments);
        answerQuestions(file, *before->corpus, arguments);
        removeEdges(file, before->graph, removedEdges);
    };
    project.write([&](ProjectFile& file) {
        changeUndoably(file, [&] { decide(file); });
        if (arguments.isSet(u"unfollow"_s))
            stopFollowingDecisionFile(file);
        if (arguments.isSet(u"follow"_s))
            printWarnings(followDecisionFile(file, arguments.value(u"follow"_s)));
    });
    const SnapshotPtr after = project.snapshot();
    warnOfAbsentTerms(*after, arguments.values(u"accept"_s) + arguments.values(u"reject"_s));
    const bool showsEffect = after != before && !arguments.isSet(u"quick"_s);
    report(*after, conflicts, showsEffect ? std::optional(effectOf(*before, *after)) : std::nullopt, arguments);
}

const Registration reviewCommand(
    {40, "review", QT_TRANSLATE_NOOP("Tr", "Accept, reject, add and relate terms, or merge a colleague's review."),
     runReview});

} // namespace
} // namespace tl::cli
