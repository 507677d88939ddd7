#include "core/concepts/analysis.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/concepts/mining.h"
#include "core/text/conllu.h"
#include "core/text/key_map.h"

#include <QSet>

namespace tl {
namespace {

using Kind = Passage::Kind;

constexpr std::size_t sentencesInBatch = 1024;

/// The passages and their texts, with the arcs that a team's own parser gave for some.
struct Outline {
    Analysis analysis;
    QHash<std::size_t, std::vector<Arc>> givenArcs;

    void add(Kind kind, std::size_t index, std::size_t part, const QString& text, std::uint64_t salt = 0)
    {
        analysis.passages.push_back({.fingerprint = extendKey(hashText(text) + salt, static_cast<TermKey>(kind), 1),
                                     .kind = kind,
                                     .index = static_cast<std::int32_t>(index),
                                     .part = static_cast<std::int32_t>(part)});
        analysis.texts << text;
    }
};

std::uint64_t hashOf(const std::vector<Arc>& arcs)
{
    return hashText(
        {reinterpret_cast<const char16_t*>(arcs.data()), static_cast<qsizetype>(arcs.size() * sizeof(Arc) / 2)});
}

Outline outline(const Corpus& corpus)
{
    Outline result;
    for (std::size_t index = 0; index < corpus.functions.size(); ++index) {
        const Function& function = corpus.functions[index];
        result.add(Kind::Function, index, 0, function.name.simplified() + u'\n' + function.description);
        for (std::size_t part = 0; const Parameter& parameter : function.parameters) {
            result.add(Kind::Parameter, index, part++,
                       parameter.name.simplified() + u'\n' + parameter.description + u"\n\n"_s +
                           parameter.values.join(u", "));
        }
    }
    QSet<QString> steps;
    for (std::size_t index = 0; index < corpus.steps.size(); ++index) {
        if (const QString& text = corpus.steps[index].text; !steps.contains(text)) {
            steps.insert(text);
            result.add(Kind::Step, index, 0, text);
        }
    }
    for (std::size_t index = 0; index < corpus.documents.size(); ++index)
        result.add(Kind::Document, index, 0, corpus.documents[index].text);
    for (std::size_t index = 0; index < corpus.parses.size(); ++index) {
        std::size_t part = 0;
        for (const ParsedSentence& sentence : parseConllu(corpus.parses[index].text, corpus.parses[index].name)) {
            result.givenArcs.insert(result.analysis.passages.size(), sentence.arcs);
            result.add(Kind::Parse, index, part++, sentence.text, hashOf(sentence.arcs));
        }
    }
    return result;
}

bool startsWithName(Kind kind)
{
    return kind == Kind::Function || kind == Kind::Parameter;
}

std::vector<QStringView> sentencesIn(Kind kind, QStringView text)
{
    if (kind == Kind::Parse)
        return {text};
    if (!startsWithName(kind))
        return splitSentences(text);
    const qsizetype nameEnd = text.indexOf(u'\n');
    std::vector<QStringView> sentences = splitSentences(text.first(nameEnd));
    std::ranges::copy(splitSentences(text.sliced(nameEnd)), std::back_inserter(sentences));
    return sentences;
}

/// Lists the sentences of each passage. Returns, for each, the one in `earlier` that it repeats, or null.
std::vector<const Sentence*> listSentences(Analysis& analysis, const Analysis& earlier)
{
    KeyMap<const Passage*> known(earlier.passages.size());
    for (const Passage& passage : earlier.passages)
        known.add(passage.fingerprint, &passage);
    std::vector<const Sentence*> repeats;
    for (std::uint32_t index = 0; index < analysis.passages.size(); ++index) {
        Passage& passage = analysis.passages[index];
        passage.firstSentence = analysis.sentences.size();
        if (const Passage* same = known.value(passage.fingerprint)) {
            for (const Sentence& sentence : earlier.sentencesOf(*same)) {
                analysis.sentences.push_back({index, sentence.start, sentence.length});
                repeats.push_back(&sentence);
            }
        } else {
            const QStringView text = analysis.texts.at(index);
            for (const QStringView sentence : sentencesIn(passage.kind, text)) {
                analysis.sentences.push_back({index, static_cast<std::uint32_t>(sentence.data() - text.data()),
                                              static_cast<std::uint32_t>(sentence.size())});
                repeats.push_back(nullptr);
            }
        }
        passage.sentenceCount = analysis.sentences.size() - passage.firstSentence;
    }
    return repeats;
}

/// The tokens and arcs of consecutive sentences.
struct Batch {
    std::vector<Token> tokens;
    std::vector<Arc> arcs;

    void append(Sentence& sentence, Tokens newTokens, std::span<const Arc> newArcs)
    {
        sentence.tokenCount = newTokens.size();
        sentence.arcCount = std::min<std::size_t>(newArcs.size(), UINT16_MAX);
        tokens.insert(tokens.end(), newTokens.begin(), newTokens.end());
        arcs.insert(arcs.end(), newArcs.begin(), newArcs.begin() + sentence.arcCount);
    }
};

void parseInto(Batch& batch, Sentence& sentence, const Outline& source)
{
    const Passage& passage = source.analysis.passageOf(sentence);
    const QStringView text = source.analysis.textOf(sentence);
    std::vector<Token> tokens = tokenize(text);
    // The pieces of a function's name read as a command: create_static_tunnel.
    if (startsWithName(passage.kind) && sentence.start == 0) {
        for (Token& token : tokens)
            token.flags &= ~Token::InsideWord;
    }
    std::vector<Arc> arcs = parseSentence(text, tokens);
    if (passage.kind == Kind::Parse) {
        std::erase_if(arcs, [](const Arc& arc) { return arc.kind != Dependency::Definition; });
        std::ranges::copy(source.givenArcs.value(sentence.passage), std::back_inserter(arcs));
    }
    batch.append(sentence, tokens, arcs);
}

void joinBatches(Analysis& analysis, std::vector<Batch> batches)
{
    std::uint32_t tokens = 0;
    std::uint32_t arcs = 0;
    for (Sentence& sentence : analysis.sentences) {
        sentence.firstToken = std::exchange(tokens, tokens + sentence.tokenCount);
        sentence.firstArc = std::exchange(arcs, arcs + sentence.arcCount);
    }
    analysis.tokens.reserve(tokens);
    analysis.arcs.reserve(arcs);
    for (Batch& batch : batches) {
        analysis.tokens.insert(analysis.tokens.end(), batch.tokens.begin(), batch.tokens.end());
        analysis.arcs.insert(analysis.arcs.end(), batch.arcs.begin(), batch.arcs.end());
        batch = {};
    }
}

void parseAll(Outline& source, const Analysis& earlier, const Progress& progress)
{
    Analysis& analysis = source.analysis;
    const std::vector<const Sentence*> repeats = listSentences(analysis, earlier);
    std::vector<Batch> batches((repeats.size() + sentencesInBatch - 1) / sentencesInBatch);
    parallelFor(batches.size(), [&](std::size_t index) {
        progress.report(Tr::tr("Reading sentences"), index, std::ssize(batches));
        for (std::size_t at = index * sentencesInBatch; at < std::min(repeats.size(), (index + 1) * sentencesInBatch);
             ++at) {
            if (const Sentence* same = repeats[at])
                batches[index].append(analysis.sentences[at], earlier.tokensOf(*same), earlier.arcsOf(*same));
            else
                parseInto(batches[index], analysis.sentences[at], source);
        }
    });
    joinBatches(analysis, std::move(batches));
}

bool isSamePassage(const Passage& a, const Passage& b)
{
    return a.fingerprint == b.fingerprint && a.kind == b.kind && a.index == b.index && a.part == b.part;
}

/// A fingerprint from a damaged cache can be right while the sentences beside it are wrong.
bool liesWithinTexts(const Analysis& earlier, const Analysis& present)
{
    KeyMap<qsizetype> lengths(present.passages.size());
    for (std::size_t index = 0; index < present.passages.size(); ++index)
        lengths.add(present.passages[index].fingerprint, present.texts.at(index).size());
    return std::ranges::all_of(earlier.sentences, [&](const Sentence& sentence) {
        const qsizetype* length = lengths.find(earlier.passageOf(sentence).fingerprint);
        return !length || qsizetype{sentence.start} + sentence.length <= *length;
    });
}

} // namespace

Analysis analyse(const Corpus& corpus, const Progress& progress, Analysis earlier)
{
    Outline source = outline(corpus);
    if (!liesWithinTexts(earlier, source.analysis))
        earlier = {};
    if (std::ranges::equal(earlier.passages, source.analysis.passages, isSamePassage)) {
        earlier.texts = source.analysis.texts;
        return earlier;
    }
    parseAll(source, earlier, progress);
    earlier = {};
    markRepeatedClauses(source.analysis.tokens);
    source.analysis.mined = mineCandidates(source.analysis, progress);
    return std::move(source.analysis);
}

} // namespace tl
