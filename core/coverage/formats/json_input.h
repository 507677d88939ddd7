#pragma once

#include "core/base/input.h"
#include "core/base/progress.h"

#include <QStringDecoder>

#include <optional>
#include <string>
#include <vector>

struct yajl_handle_t;

namespace tl::formats {

/// A file of one JSON value or of several in a row, streamed. Only a block of it is in memory at a time.
/// What is broken, cut off or past a limit throws an Error with the line.
class JsonInput {
public:
    JsonInput(const QString& path, const Progress& progress);
    Q_DISABLE_COPY_MOVE(JsonInput)
    ~JsonInput() = default;

    /// Moves to the next of the file's outermost values; false after the last.
    bool nextDocument() { return nextChild(0); }

    /// Moves to each value directly inside the current object or array, and calls `visit`.
    /// What `visit` leaves unread is skipped. Any other kind of value has no children.
    template <typename Visit>
    void forEachChild(const Visit& visit)
    {
        if (m_current.kind != Kind::Open)
            return;
        for (const int depth = m_depth; nextChild(depth);)
            visit();
    }

    /// The current value's name in its object; empty in an array. It lasts until the next move, as string() does.
    std::string_view key() const { return m_key; }
    /// In UTF-8. Empty unless the current value is a string.
    std::string_view string() const { return m_current.kind == Kind::String ? text() : std::string_view(); }
    /// No value unless the current value is a number.
    std::optional<double> number() const;
    /// 0 unless the current value is a whole number from 1 that fits an int.
    int sourceLine() const;

    [[noreturn]] void refuse(const QString& message) const;

private:
    /// A literal is true, false or null.
    enum class Kind { Open, Close, Key, String, Number, Literal };
    struct Token {
        Kind kind = Kind::Literal;
        /// Its place in m_texts.
        std::size_t start = 0;
        std::size_t size = 0;
        /// Where it ends in m_block.
        std::size_t end = 0;
    };

    static int addToken(void* self, Kind kind, const void* text = "", std::size_t size = 0);
    bool nextChild(int depth);
    bool advance();
    void readBlock();
    void parseBlock();
    std::string_view text() const { return std::string_view(m_texts).substr(m_current.start, m_current.size); }
    qint64 lineAt(std::size_t offset) const;

    ByteStream m_stream;
    const Progress& m_progress;
    std::unique_ptr<yajl_handle_t, void (*)(yajl_handle_t*)> m_parser;
    /// Only for a file with a byte order mark.
    std::optional<QStringDecoder> m_decoder;
    bool m_begun = false;
    bool m_ended = false;
    QByteArray m_block;
    qint64 m_blockLine = 1;
    /// The bytes of the blocks that have been read since one last held the end of a token.
    qint64 m_unfinishedBytes = 0;
    /// The parser pushes a whole block's tokens, which wait here, so that no exception has to pass through it.
    std::vector<Token> m_tokens;
    std::string m_texts;
    std::size_t m_next = 0;
    Token m_current;
    std::string m_key;
    /// How many objects and arrays are open.
    int m_depth = 0;
};

} // namespace tl::formats
