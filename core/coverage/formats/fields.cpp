#include "core/coverage/formats/fields.h"

#include "core/base/tr.h"

#include <charconv>
#include <cmath>

namespace tl::formats {

Lines::Lines(const QString& path, const ReaderContext& context)
    : m_reader(path, context.request.encoding), m_progress(context.progress)
{
}

bool Lines::next()
{
    constexpr std::size_t bytesBetweenReports = 1 << 20;
    if (!m_reader.next())
        return false;
    m_text = trimmed(untrimmed());
    m_unreported += m_text.size() + 1;
    if (m_unreported > bytesBetweenReports) {
        m_unreported = 0;
        m_progress.report(Tr::tr("Reading coverage"), m_reader.stream().position(), m_reader.stream().size());
    }
    return true;
}

void Lines::refuse(const QString& message) const
{
    throw Error(message, path(), number());
}

QString stringOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view takeField(std::string_view& text, char separator)
{
    const auto end = static_cast<std::size_t>(std::find(text.begin(), text.end(), separator) - text.begin());
    const std::string_view field = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return field;
}

QString excerpt(const QString& text)
{
    constexpr qsizetype longest = 80;
    return text.left(longest).replace(u'\n', u' ') + (text.size() > longest ? u"…"_s : QString());
}

std::optional<int> indexOf(std::string_view text)
{
    text = trimmed(text);
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < 0)
        return std::nullopt;
    return value;
}

std::optional<double> numberOf(std::string_view text)
{
    if (const std::optional<int> small = indexOf(text))
        return *small;
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::uint32_t countOf(double count, ReaderContext& context, const QString& file, qint64 line)
{
    if (count < 0) {
        context.warn(
            Tr::tr("A negative count was read as 0. Threads cause this: compile with -fprofile-update=atomic."), file,
            line);
        return 0;
    }
    if (count >= 0x1p63 && count <= 0x1p64) {
        context.warn(Tr::tr("A count just under 2^64 is a negative one that wrapped round. The line counts as run."),
                     file, line);
    }
    return count >= UINT32_MAX ? UINT32_MAX : static_cast<std::uint32_t>(std::ceil(count));
}

Outcome outcomeOfCell(const QString& cell, const QString& file, qint64 line)
{
    if (cell.trimmed().isEmpty())
        return Outcome::Unknown;
    if (const std::optional<Outcome> outcome = outcomeOfWord(cell))
        return *outcome;
    throw Error(Tr::tr("“%1” is not an outcome. Write pass, fail, error or skip.").arg(excerpt(cell)), file, line);
}

int testOfRow(const QString& name, Outcome outcome, const Lines& lines, ReaderContext& context)
{
    const std::size_t known = context.builder.tests().size();
    const int test = context.builder.test(name);
    if (context.builder.tests().size() == known) {
        context.warn(Tr::tr("This test was listed before. A test's rows are added up, and a failure wins."),
                     lines.path(), lines.number());
    }
    Outcome& recorded = context.builder.tests()[test].record.outcome;
    recorded = gravest(recorded, outcome);
    return test;
}

} // namespace tl::formats
