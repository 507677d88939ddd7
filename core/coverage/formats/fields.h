#pragma once

#include "core/base/input.h"
#include "core/coverage/formats/format.h"

#include <string_view>

namespace tl::formats {

/// A text file's lines, trimmed, with progress.
class Lines {
public:
    Lines(const QString& path, const ReaderContext& context);

    bool next();
    /// It lasts until next() is called.
    std::string_view text() const { return m_text; }
    /// With the white space around it.
    std::string_view untrimmed() const
    {
        return {m_reader.line().data(), m_reader.line().data() + m_reader.line().size()};
    }
    qint64 number() const { return m_reader.lineNumber(); }
    const QString& path() const { return m_reader.stream().path(); }
    [[noreturn]] void refuse(const QString& message) const;

private:
    LineReader m_reader;
    const Progress& m_progress;
    std::string_view m_text;
    std::size_t m_unreported = 0;
};

QString stringOf(std::string_view utf8);
std::string_view trimmed(std::string_view text);
/// Takes from `text` what stands before the first `separator`, or all of it.
std::string_view takeField(std::string_view& text, char separator);
/// The start of a user's text, short enough for a message.
QString excerpt(const QString& text);

/// No value unless `text` is a whole number from 0 that fits an int.
std::optional<int> indexOf(std::string_view text);
/// No value unless `text` is a finite number, in whatever notation.
std::optional<double> numberOf(std::string_view text);

/// A tool's execution count as a hit's. It saturates; a negative or wrapped one gets a warning.
std::uint32_t countOf(double count, ReaderContext& context, const QString& file, qint64 line = 0);

/// A table's outcome; Unknown for an empty cell. Throws Error for a word that is no outcome.
Outcome outcomeOfCell(const QString& cell, const QString& file, qint64 line);

/// The builder's test for a row of a matrix. A name that recurs gets a warning, and the graver outcome.
int testOfRow(const QString& name, Outcome outcome, const Lines& lines, ReaderContext& context);

} // namespace tl::formats
