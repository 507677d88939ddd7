#include "core/writing/recommend_json.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/draft/script.h"
#include "core/recommend/signal.h"

#include <QJsonDocument>

#include <charconv>

namespace tl {
namespace {

void writeText(QStringView text, QByteArray& json)
{
    const QByteArray utf8 = text.toUtf8();
    const auto needsEscape = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; };
    json += '"';
    for (const auto* rest = utf8.begin(); rest != utf8.end();) {
        const auto* special = std::find_if(rest, utf8.end(), needsEscape);
        json.append(rest, special - rest);
        rest = special;
        if (special == utf8.end())
            break;
        json += *rest < ' ' ? "\\u00" + QByteArray(1, *rest).toHex() : QByteArray("\\") + *rest;
        ++rest;
    }
    json += '"';
}

void writeNumber(QByteArrayView before, double value, QByteArray& json)
{
    std::array<char, 32> digits = {'0'};
    const char* end = value == 0 ? &digits[1] : std::to_chars(digits.begin(), digits.end(), value).ptr;
    json.append(before).append(digits.data(), end - digits.data());
}

void writeList(QByteArrayView before, const auto& items, QByteArray& json, const auto& writeItem)
{
    json.append(before) += '[';
    for (bool isFirst = true; const auto& item : items) {
        if (!std::exchange(isFirst, false))
            json += ',';
        writeItem(item);
    }
    json += ']';
}

void writePath(const Path& path, QByteArray& json)
{
    writeText(nameOf(path.kind), json += R"({"kind":)");
    writeList(R"(,"nodes":)", path.nodes, json, [&](const PathNode& node) { writeText(node.name, json); });
    writeNumber(R"(,"weight":)", path.weight, json);
    json += '}';
}

} // namespace

AnswerWriter::AnswerWriter(const Recommender& recommender)
    : m_recommender(recommender), m_isDescribed(recommender.corpus().functions.size()),
      m_descriptions(m_isDescribed.size())
{
}

void AnswerWriter::writeResult(const Recommendation& result, QByteArray& json) const
{
    QByteArray& description = m_descriptions[result.function];
    std::call_once(m_isDescribed[result.function], [&] {
        const Function& function = m_recommender.corpus().functions[result.function];
        writeText(callOf(m_recommender, result.function), description += R"({"call":)");
        writeText(function.location.file, description += R"(,"file":)");
        writeText(function.name, description += R"(,"function":)");
        description += R"(,"line":)" + QByteArray::number(function.location.line);
    });
    json += description;
    writeNumber(R"(,"parts":{"context":)", result.parts[PathKind::Context], json);
    writeNumber(R"(,"description":)", result.parts[PathKind::Description], json);
    writeNumber(R"(,"history":)", result.parts[PathKind::History], json);
    writeNumber(R"(,"parameter":)", result.parts[PathKind::Parameter], json);
    writeList(R"(},"paths":)", result.paths, json, [&](const Path& path) { writePath(path, json); });
    writeNumber(R"(,"probability":)", result.probability, json);
    writeNumber(R"(,"score":)", result.score, json);
    if (!result.bySignal.empty()) {
        json += R"(,"signals":{)";
        for (std::size_t signal = 0; signal < result.bySignal.size(); ++signal) {
            if (result.bySignal[signal] <= 0)
                continue;
            json.append(json.endsWith('{') ? "\"" : ",\"").append(signalTable()[signal].name);
            writeNumber("\":", result.bySignal[signal], json);
        }
        json += '}';
    }
    json += '}';
}

void AnswerWriter::write(const QString& step, const Answer& answer, QByteArray& json) const
{
    // A function's place is also its node.
    const auto writeNode = [&](NodeId node) { writeText(m_recommender.graph().node(node).name, json); };
    writeList(R"({"concepts":)", answer.concepts, json, writeNode);
    writeText(nameOf(answer.confidence), json += R"(,"confidence":)");
    writeList(R"(,"corrections":)", answer.corrections, json, [&](const Correction& correction) {
        writeText(correction.meant, json += R"({"meant":)");
        writeText(correction.typed, json += R"(,"typed":)");
        json += '}';
    });
    writeList(R"(,"proposed":)", answer.proposed, json, writeNode);
    writeList(R"(,"results":)", answer.results, json, [&](const Recommendation& result) { writeResult(result, json); });
    writeText(step, json += R"(,"step":)");
    writeList(R"(,"unknownWords":)", answer.unknownWords, json, [&](const QString& word) { writeText(word, json); });
    json += "}\n";
}

QJsonObject answerJson(const Recommender& recommender, const QString& step, const Answer& answer)
{
    QByteArray json;
    AnswerWriter(recommender).write(step, answer, json);
    return QJsonDocument::fromJson(json).object();
}

void answerAsJsonLines(const Recommender& recommender, std::span<const Query> queries, const RecommendOptions& options,
                       const std::function<void(const QByteArray&)>& take)
{
    constexpr std::size_t queriesInBlock = 32;
    constexpr std::size_t blocksAtOnce = 128;
    const AnswerWriter writer(recommender);
    std::vector<QByteArray> blocks(blocksAtOnce);
    while (!queries.empty()) {
        const std::size_t count = std::min(queries.size(), queriesInBlock * blocksAtOnce);
        parallelFor(blocksAtOnce, [&](std::size_t block) {
            QByteArray lines = std::move(blocks[block]);
            lines.resize(0);
            for (std::size_t at = block * queriesInBlock; at < std::min(count, (block + 1) * queriesInBlock); ++at)
                writer.write(queries[at].step, recommender.recommend(queries[at], options), lines);
            blocks[block] = std::move(lines);
        });
        std::ranges::for_each(blocks, take);
        queries = queries.subspan(count);
    }
}

} // namespace tl
