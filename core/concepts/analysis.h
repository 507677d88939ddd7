#pragma once

#include "core/base/progress.h"
#include "core/concepts/candidate.h"
#include "core/corpus/corpus.h"
#include "core/text/grammar.h"

namespace tl {

/// One text of a corpus.
struct Passage {
    enum class Kind : std::int32_t { Document, Function, Parameter, Step, Parse };

    /// A hash of the text, by which a later analysis knows that it has not changed.
    std::uint64_t fingerprint = 0;
    Kind kind = Kind::Document;
    /// Its place in the corpus's list of that kind: for a parameter its function's, for a step its first occurrence.
    std::int32_t index = 0;
    /// Which of the function's parameters, or which sentence of a CoNLL-U file.
    std::int32_t part = 0;
    std::uint32_t firstSentence = 0;
    std::uint32_t sentenceCount = 0;
    /// Leaves no padding, whose bytes would be undefined in the cache.
    std::uint32_t unused = 0;

    bool operator==(const Passage&) const = default;
};

struct Sentence {
    std::uint32_t passage = 0;
    /// Where it stands in its passage's text.
    std::uint32_t start = 0;
    std::uint32_t length = 0;
    std::uint32_t firstToken = 0;
    std::uint32_t firstArc = 0;
    std::uint16_t tokenCount = 0;
    std::uint16_t arcCount = 0;
};

/// What the language rules and the mining make of a corpus. No review changes it.
struct Analysis {
    /// Each function followed by its parameters, then the distinct steps, the documents and the parsed sentences.
    std::vector<Passage> passages;
    /// By passage. The first line of a function's or a parameter's text is its name.
    QStringList texts;
    std::vector<Sentence> sentences;
    /// Their positions refer to their sentence's text.
    std::vector<Token> tokens;
    std::vector<Arc> arcs;
    /// All pending.
    Candidates mined;

    const Passage& passageOf(const Sentence& sentence) const { return passages[sentence.passage]; }
    std::span<const Sentence> sentencesOf(const Passage& passage) const
    {
        return std::span(sentences).subspan(passage.firstSentence, passage.sentenceCount);
    }
    Tokens tokensOf(const Sentence& sentence) const
    {
        return std::span(tokens).subspan(sentence.firstToken, sentence.tokenCount);
    }
    std::span<const Arc> arcsOf(const Sentence& sentence) const
    {
        return std::span(arcs).subspan(sentence.firstArc, sentence.arcCount);
    }
    QStringView textOf(const Sentence& sentence) const
    {
        return QStringView(texts[sentence.passage]).sliced(sentence.start, sentence.length);
    }
};

/// Parses and mines a corpus. What `earlier` knows of an unchanged text is taken from it; the result is the same.
Analysis analyse(const Corpus& corpus, const Progress& progress = {}, Analysis earlier = {});

/// The mined candidates with the review laid over them, and the terms that only the review or the glossary names.
Candidates reviewCandidates(const Corpus& corpus, const Analysis& analysis, const Review& review);

} // namespace tl
