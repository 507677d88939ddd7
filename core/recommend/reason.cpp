#include "core/recommend/reason.h"

#include "core/base/tr.h"
#include "core/recommend/signal.h"

namespace tl {
namespace {

/// A kind of path, or a term of that kind, that carries less than this share goes unmentioned.
constexpr double leastShare = 0.08;
constexpr int mostTermsNamed = 3;
constexpr int longestQuote = 90;

QString quoted(const QString& text)
{
    const QString line = text.simplified();
    return Tr::tr("“%1”").arg(line.size() > longestQuote ? line.left(longestQuote - 1) + u'…' : line);
}

QString quotedList(const QStringList& texts)
{
    QStringList quotes;
    for (const QString& text : texts)
        quotes.append(quoted(text));
    return quotes.join(Tr::tr(", "));
}

QString sentenceFor(const Path& strongest, const QString& words)
{
    if (strongest.signal)
        return Tr::tr(signalTable()[*strongest.signal].sentence).arg(quoted(strongest.nodes.front().name));
    const PathNode& last = strongest.nodes[strongest.nodes.size() - 2];
    if (strongest.kind == PathKind::Parameter)
        return Tr::tr("Its parameters, such as %1, match %2.").arg(quoted(last.name), words);
    if (strongest.kind == PathKind::History)
        return Tr::tr("Past steps with %1 used it, such as %2.").arg(words, quoted(last.name));
    return Tr::tr("Its name or description matches %1.").arg(words);
}

} // namespace

QString titleOf(PathKind kind)
{
    return ByPathKind<QString>{
        {Tr::tr("Description"), Tr::tr("Parameters"), Tr::tr("Past steps"), Tr::tr("Earlier steps")}}[kind];
}

QString titleOf(Confidence confidence)
{
    return QStringList{Tr::tr("Nothing fits"), Tr::tr("Low confidence"), Tr::tr("Medium confidence"),
                       Tr::tr("High confidence")}[static_cast<int>(confidence)];
}

QString wordsOf(const Path& path)
{
    const bool passesText = path.kind == PathKind::Parameter || path.kind == PathKind::History;
    const bool hasHop = path.nodes.size() > (passesText ? 3U : 2U);
    return hasHop ? path.nodes[0].name + u" → "_s + path.nodes[1].name : path.nodes[0].name;
}

std::vector<const Path*> tellingPaths(const Recommendation& result, int count)
{
    std::vector<const Path*> paths;
    QSet<QString> seen;
    // First the strongest of each kind, then of each start, then the rest.
    for (int round = 0; round < 3; ++round) {
        for (const Path& path : result.paths) {
            const QString start = nameOf(path.kind) + wordsOf(path);
            const bool matters = result.parts[path.kind] >= leastShare * result.score &&
                                 (round == 0 || path.weight >= leastShare * result.paths.front().weight);
            const bool isDue = round == 2 || (matters && !seen.contains(round == 0 ? nameOf(path.kind) : start));
            if (isDue && std::ssize(paths) < count && std::ranges::count(paths, &path) == 0) {
                paths.push_back(&path);
                seen << nameOf(path.kind) << start;
            }
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<EvidenceTerm> termsOfPaths(const Recommendation& result)
{
    std::vector<EvidenceTerm> terms;
    ByPathKind<QHash<QString, std::size_t>> places;
    for (const Path& path : result.paths) {
        const QString words = wordsOf(path);
        if (!places[path.kind].contains(words)) {
            places[path.kind].insert(words, terms.size());
            terms.push_back({path.kind, words, path.nodes.front().node, !path.signal});
        }
        EvidenceTerm& term = terms[places[path.kind].value(words)];
        term.weight += path.weight;
        ++term.paths;
    }
    std::ranges::stable_sort(terms, std::greater(), &EvidenceTerm::weight);
    return terms;
}

QString reasonFor(const Recommendation& result)
{
    const std::vector<EvidenceTerm> terms = termsOfPaths(result);
    auto kinds = allPathKinds;
    std::ranges::stable_sort(kinds, std::greater(), [&](PathKind kind) { return result.parts[kind]; });
    QStringList sentences;
    for (const PathKind kind : kinds) {
        const auto strongest = std::ranges::find(result.paths, kind, &Path::kind);
        if (strongest == result.paths.end() || (!sentences.isEmpty() && result.parts[kind] < leastShare * result.score))
            continue;
        const double heaviest = strongest->weight;
        QStringList words;
        for (const EvidenceTerm& term : terms) {
            if (term.kind == kind && term.isOfQuery && words.size() < mostTermsNamed &&
                term.weight >= leastShare * heaviest)
                words.append(term.words);
        }
        sentences.append(sentenceFor(*strongest, quotedList(words)));
    }
    return sentences.join(u' ');
}

QString remarksOn(const Answer& answer)
{
    QStringList sentences;
    if (answer.results.empty())
        sentences.append(Tr::tr("No function matches."));
    else if (answer.confidence == Confidence::None)
        sentences.append(Tr::tr("Nothing fits: these are only the nearest functions."));
    for (const Correction& correction : answer.corrections)
        sentences.append(Tr::tr("%1 is read as %2.").arg(quoted(correction.typed), quoted(correction.meant)));
    if (!answer.unknownWords.isEmpty())
        sentences.append(Tr::tr("Unknown to the functions and past steps: %1.").arg(quotedList(answer.unknownWords)));
    return sentences.join(u' ');
}

} // namespace tl
