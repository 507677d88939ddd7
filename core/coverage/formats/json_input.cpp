#include "core/coverage/formats/json_input.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"

#include <yajl/yajl_parse.h>

#include <algorithm>
#include <cmath>

namespace tl::formats {

JsonInput::JsonInput(const QString& path, const Progress& progress)
    : m_stream(path), m_progress(progress), m_parser(nullptr, yajl_free)
{
    using Bytes = const unsigned char*;
    static constexpr yajl_callbacks callbacks{
        .yajl_null = [](void* self) { return addToken(self, Kind::Literal); },
        .yajl_boolean = [](void* self, int) { return addToken(self, Kind::Literal); },
        .yajl_integer = nullptr,
        .yajl_double = nullptr,
        .yajl_number = [](void* self, const char* text,
                          size_t size) { return addToken(self, Kind::Number, text, size); },
        .yajl_string = [](void* self, Bytes text, size_t size) { return addToken(self, Kind::String, text, size); },
        .yajl_start_map = [](void* self) { return addToken(self, Kind::Open); },
        .yajl_map_key = [](void* self, Bytes text, size_t size) { return addToken(self, Kind::Key, text, size); },
        .yajl_end_map = [](void* self) { return addToken(self, Kind::Close); },
        .yajl_start_array = [](void* self) { return addToken(self, Kind::Open); },
        .yajl_end_array = [](void* self) { return addToken(self, Kind::Close); },
    };
    m_parser.reset(yajl_alloc(&callbacks, nullptr, this));
    yajl_config(m_parser.get(), yajl_allow_multiple_values, 1);
}

/// Returns 1, which tells the parser to go on.
int JsonInput::addToken(void* self, Kind kind, const void* text, std::size_t size)
{
    JsonInput& json = *static_cast<JsonInput*>(self);
    json.m_tokens.push_back({kind, json.m_texts.size(), size, yajl_get_bytes_consumed(json.m_parser.get())});
    json.m_texts.append(static_cast<const char*>(text), size);
    return 1;
}

bool JsonInput::nextChild(int depth)
{
    m_key.clear();
    while (m_depth >= depth) {
        const bool isChild = m_depth == depth;
        if (!advance())
            break;
        if (isChild && m_current.kind == Kind::Key)
            m_key = text();
        else if (isChild && m_current.kind != Kind::Close)
            return true;
    }
    return false;
}

bool JsonInput::advance()
{
    while (m_next == m_tokens.size()) {
        if (m_ended)
            return false;
        readBlock();
        parseBlock();
    }
    m_current = m_tokens[m_next++];
    if (m_current.kind == Kind::Open && ++m_depth > limits::nesting)
        throw limits::nestedTooDeeply(m_stream.path(), lineAt(m_current.end));
    if (m_current.kind == Kind::Close)
        --m_depth;
    return true;
}

void JsonInput::readBlock()
{
    m_progress.report(Tr::tr("Reading coverage"), m_stream.position(), m_stream.size());
    // The parser scans an unfinished token again with each block, so the blocks grow with the token.
    constexpr qint64 usualBytes = 256 * 1024;
    const QByteArray bytes = m_stream.read(std::max(usualBytes, m_unfinishedBytes));
    m_ended = bytes.isEmpty();
    if (!std::exchange(m_begun, true)) {
        if (const auto marked = QStringConverter::encodingForData(bytes))
            m_decoder.emplace(*marked);
    }
    // A file that is cut off is reported at its last line, not after it.
    m_blockLine += m_block.count('\n') - (m_ended && m_block.endsWith('\n') ? 1 : 0);
    m_block = m_decoder ? QString(m_decoder->decode(bytes)).toUtf8() : bytes;
}

void JsonInput::parseBlock()
{
    m_tokens.clear();
    m_texts.clear();
    m_next = 0;
    m_current = {};
    yajl_handle parser = m_parser.get();
    const auto* bytes = reinterpret_cast<const unsigned char*>(m_block.constData());
    if ((m_ended ? yajl_complete_parse(parser) : yajl_parse(parser, bytes, m_block.size())) != yajl_status_ok) {
        const qint64 line = lineAt(yajl_get_bytes_consumed(parser));
        unsigned char* words = yajl_get_error(parser, 0, nullptr, 0);
        QString reason = QString::fromUtf8(reinterpret_cast<const char*>(words)).section(u": "_s, 1).trimmed();
        yajl_free_error(parser, words);
        if (reason.endsWith(u'.'))
            reason.chop(1);
        throw Error(Tr::tr("The JSON is broken or cut off: %1.").arg(reason), m_stream.path(), line);
    }
    m_unfinishedBytes = m_tokens.empty() ? m_unfinishedBytes + m_block.size() : 0;
    if (m_unfinishedBytes >= limits::lineBytes) {
        refuse(Tr::tr("One value of the JSON is longer than the limit of %1 MiB.")
                   .arg(limits::lineBytes / limits::mebibyte));
    }
}

std::optional<double> JsonInput::number() const
{
    return m_current.kind == Kind::Number ? numberOf(text()) : std::nullopt;
}

int JsonInput::sourceLine() const
{
    const double value = number().value_or(0);
    return value >= 1 && value <= INT_MAX && value == std::floor(value) ? static_cast<int>(value) : 0;
}

qint64 JsonInput::lineAt(std::size_t offset) const
{
    return m_blockLine + m_block.left(static_cast<qsizetype>(offset)).count('\n');
}

void JsonInput::refuse(const QString& message) const
{
    throw Error(message, m_stream.path(), lineAt(m_current.end));
}

} // namespace tl::formats
