#include "core/store/run_encoding.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tl {
namespace {

constexpr unsigned bitsPerByte = 7;
constexpr unsigned moreFollows = 1U << bitsPerByte;
/// Of a number below 2^35.
constexpr unsigned mostBytes = 5;

void putNumber(char*& out, std::uint64_t number)
{
    for (; number >= moreFollows; number >>= bitsPerByte)
        *out++ = static_cast<char>(number | moreFollows);
    *out++ = static_cast<char>(number);
}

bool takeNumber(const char*& in, const char* end, std::uint64_t& number)
{
    number = 0;
    for (unsigned shift = 0; in != end && shift < mostBytes * bitsPerByte; shift += bitsPerByte) {
        const auto byte = static_cast<unsigned char>(*in++);
        number |= static_cast<std::uint64_t>(byte & (moreFollows - 1)) << shift;
        if (byte < moreFollows)
            return true;
    }
    return false;
}

QJsonArray arrayOf(const QStringList& texts)
{
    return QJsonArray::fromStringList(texts);
}

QStringList textsOf(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

} // namespace

QByteArray encodeHits(const std::vector<Hit>& hits)
{
    QByteArray bytes(std::ssize(hits) * 2 * mostBytes, Qt::Uninitialized);
    char* out = bytes.data();
    std::uint64_t next = 0;
    for (const Hit& hit : hits) {
        putNumber(out, (hit.line - next) * 2 + (hit.count != 1 ? 1 : 0));
        if (hit.count != 1)
            putNumber(out, hit.count);
        next = hit.line + 1ULL;
    }
    bytes.truncate(out - bytes.data());
    return bytes;
}

std::optional<std::vector<Hit>> decodeHits(const QByteArray& bytes, std::size_t lineCount)
{
    std::vector<Hit> hits;
    hits.reserve(bytes.size());
    std::uint64_t next = 0;
    for (const char* in = bytes.begin(), *end = bytes.end(); in != end; ++next) {
        std::uint64_t gap = 0;
        std::uint64_t count = 1;
        if (!takeNumber(in, end, gap) || (gap % 2 == 1 && !takeNumber(in, end, count)))
            return std::nullopt;
        next += gap / 2;
        if (next >= lineCount)
            return std::nullopt;
        hits.push_back({static_cast<std::uint32_t>(next), static_cast<std::uint32_t>(count)});
    }
    // The copy has no room to spare, and the next test's hits reuse the first.
    return std::vector<Hit>(hits.begin(), hits.end());
}

QString encodeOrigin(const RunOrigin& origin)
{
    QJsonArray files;
    for (const FileStamp& stamp : origin.files)
        files.append(QJsonObject{{u"path"_s, stamp.path}, {u"size"_s, stamp.size}, {u"modified"_s, stamp.modified}});
    QJsonArray warnings;
    for (const Error& warning : origin.warnings)
        warnings.append(
            QJsonObject{{u"message"_s, warning.message()}, {u"file"_s, warning.file()}, {u"line"_s, warning.line()}});
    const RunRequest& request = origin.request;
    const Unmatched& unmatched = origin.unmatched;
    const QJsonObject object{
        {u"request"_s, QJsonObject{{u"paths"_s, arrayOf(request.paths)},
                                   {u"results"_s, arrayOf(request.results)},
                                   {u"excludes"_s, arrayOf(request.excludes)},
                                   {u"sourceRoot"_s, request.sourceRoot},
                                   {u"encoding"_s, request.encoding},
                                   {u"runPhaseOnly"_s, request.runPhaseOnly}}},
        {u"unmatched"_s, QJsonObject{{u"failing"_s, arrayOf(unmatched.failing)},
                                     {u"results"_s, arrayOf(unmatched.results)},
                                     {u"coverage"_s, arrayOf(unmatched.coverage)},
                                     {u"collisions"_s, arrayOf(unmatched.collisions)}}},
        {u"files"_s, files},
        {u"warnings"_s, warnings},
        {u"suite"_s, QJsonObject{{u"runner"_s, origin.suite.runner},
                                 {u"command"_s, arrayOf(origin.suite.command)},
                                 {u"recordingSeconds"_s, origin.suite.recordingSeconds},
                                 {u"isComplete"_s, origin.suite.isComplete},
                                 {u"sourceHash"_s, origin.suite.sourceHash}}},
    };
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

RunOrigin decodeOrigin(const QString& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    const QJsonValue request = object[u"request"];
    RunOrigin origin{{textsOf(request[u"paths"]), textsOf(request[u"results"]), textsOf(request[u"excludes"]),
                      request[u"sourceRoot"].toString(), request[u"encoding"].toString(),
                      request[u"runPhaseOnly"].toBool()}};
    const QJsonValue unmatched = object[u"unmatched"];
    origin.unmatched = {textsOf(unmatched[u"failing"]), textsOf(unmatched[u"results"]), textsOf(unmatched[u"coverage"]),
                        textsOf(unmatched[u"collisions"])};
    const QJsonValue suite = object[u"suite"];
    origin.suite = {suite[u"runner"].toString(), textsOf(suite[u"command"]), suite[u"recordingSeconds"].toDouble(),
                    suite[u"isComplete"].toBool(true), suite[u"sourceHash"].toString()};
    for (const auto& file : object[u"files"].toArray())
        origin.files.push_back({file[u"path"].toString(), file[u"size"].toInteger(), file[u"modified"].toInteger()});
    for (const auto& warning : object[u"warnings"].toArray())
        origin.warnings.emplace_back(warning[u"message"].toString(), warning[u"file"].toString(),
                                     warning[u"line"].toInteger());
    return origin;
}

} // namespace tl
