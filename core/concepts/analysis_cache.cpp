#include "core/concepts/analysis_cache.h"

#include "core/text/dictionaries.h"
#include "core/text/lexicon.h"

#include <QDataStream>
#include <QIODevice>
#include <QSysInfo>

namespace tl {
namespace {

/// Raise it with every change to what analyse() gives.
constexpr int rulesVersion = 3;

template <typename Item>
void writeArray(QDataStream& out, const std::vector<Item>& items)
{
    static_assert(std::has_unique_object_representations_v<Item>);
    out << static_cast<quint32>(items.size());
    out.device()->write(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
}

template <typename Item>
bool readArray(QDataStream& in, std::vector<Item>& items)
{
    quint32 count = 0;
    in >> count;
    const auto size = qint64{count} * qint64{sizeof(Item)};
    if (size > in.device()->bytesAvailable())
        return false;
    items.resize(count);
    return size == 0 || in.device()->read(reinterpret_cast<char*>(items.data()), size) == size;
}

/// The stream's operator for each field that mining fills.
template <typename Operation>
void forEachField(auto& candidate, Operation operation)
{
    std::apply([&](auto&... fields) { (operation(fields), ...); },
               std::tie(candidate.term, candidate.mi, candidate.entropy, candidate.frequency, candidate.length,
                        candidate.steps, candidate.functions, candidate.provisional, candidate.specificity));
}

bool isSound(const Analysis& analysis, const Sentence& sentence)
{
    if (std::size_t{sentence.firstToken} + sentence.tokenCount > analysis.tokens.size() ||
        std::size_t{sentence.firstArc} + sentence.arcCount > analysis.arcs.size())
        return false;
    std::uint64_t end = 0;
    for (const Token& token : analysis.tokensOf(sentence)) {
        if (token.start < end || token.length == 0 || (end == 0 && !token.is(Token::StartsClause)))
            return false;
        end = std::uint64_t{token.start} + token.length;
    }
    const auto inside = [&](TokenRange range) { return range.count > 0 && range.end() <= sentence.tokenCount; };
    return end <= sentence.length && std::ranges::all_of(analysis.arcsOf(sentence), [&](const Arc& arc) {
               return inside(arc.head) && inside(arc.dependent) && arc.kind <= Dependency::Definition;
           });
}

/// Whether every place in it refers to something that is there.
bool isSound(const Analysis& analysis)
{
    std::size_t next = 0;
    for (std::size_t index = 0; index < analysis.passages.size(); ++index) {
        const Passage& passage = analysis.passages[index];
        if (passage.firstSentence != next || next + passage.sentenceCount > analysis.sentences.size())
            return false;
        next += passage.sentenceCount;
        if (!std::ranges::all_of(analysis.sentencesOf(passage), [&](const Sentence& sentence) {
                return sentence.passage == index && isSound(analysis, sentence);
            }))
            return false;
    }
    return next == analysis.sentences.size();
}

} // namespace

QByteArray analysisVersion()
{
    static const QByteArray version = QByteArray::number(rulesVersion) + QSysInfo::buildAbi().toLatin1() +
                                      lexiconFingerprint() + dictionaryFingerprint();
    return version;
}

QByteArray packAnalysis(const Analysis& analysis)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint32>(analysis.mined.size());
    for (const Candidate& candidate : analysis.mined) {
        out << quint64{candidate.key};
        forEachField(candidate, [&](const auto& field) { out << field; });
    }
    writeArray(out, analysis.passages);
    writeArray(out, analysis.sentences);
    writeArray(out, analysis.arcs);
    writeArray(out, analysis.tokens);
    return bytes;
}

Analysis unpackAnalysis(QIODevice& packed)
{
    Analysis analysis;
    QDataStream in(&packed);
    quint32 count = 0;
    for (in >> count; count > 0 && in.status() == QDataStream::Ok; --count) {
        quint64 key = 0;
        in >> key;
        forEachField(analysis.mined.emplace_back(Candidate{{}, key}), [&](auto& field) { in >> field; });
    }
    const bool whole = readArray(in, analysis.passages) && readArray(in, analysis.sentences) &&
                       readArray(in, analysis.arcs) && readArray(in, analysis.tokens) && in.status() == QDataStream::Ok;
    return whole && isSound(analysis) ? std::move(analysis) : Analysis();
}

} // namespace tl
