#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/code/read/readers.h"

#include <QRegularExpression>

namespace tl {
namespace {

/// A syntax tree takes some forty times the memory of its text.
constexpr qint64 longestFileMebibytes = 16;

struct Format {
    QStringView ending;
    code::Summary (*read)(const QString& text);
    /// Where the ending says too little: a regular expression for the head of such a file.
    QStringView sign = {};
};

constexpr Format formats[] = {
    {u".py", code::readPython},
    {u".rb", code::readRuby},
    {u".go", code::readGo},
    {u".robot", code::readRobot},
    {u".resource", code::readRobot},
    {u".feature", code::readGherkin},
    {u".libspec", code::readLibdocXml},
    {u".xml", code::readLibdocXml, u"<keywordspec\\b"},
    {u".json", code::readLibdocJson,
     uR"re("docFormat"\s*:|"specversion"\s*:\s*\d|"type"\s*:\s*"(LIBRARY|RESOURCE)")re"},
};

const Format* formatOf(const QString& path)
{
    const auto* found = std::ranges::find_if(
        formats, [&](const Format& format) { return path.endsWith(format.ending, Qt::CaseInsensitive); });
    return found == std::end(formats) ? nullptr : found;
}

} // namespace

bool isCodeFile(const QString& path, QByteArrayView head)
{
    const Format* format = formatOf(path);
    return format &&
           (format->sign.isEmpty() || QString::fromUtf8(head).contains(QRegularExpression(format->sign.toString())));
}

QByteArray summarizeCode(const QString& path, const QString& text, Warnings& warnings)
{
    const Format* format = formatOf(path);
    if (!format)
        throw Error(Tr::tr("Test code is read from Python, Ruby, Go, Robot, libdoc and Gherkin files, and this file’s "
                           "name has none of their endings."),
                    path);
    if (text.size() > longestFileMebibytes * limits::mebibyte)
        throw Error(Tr::tr("A file of code may hold at most %1 MiB.").arg(longestFileMebibytes), path);
    try {
        // Files that were joined keep a byte order mark where each began.
        const code::Summary summary =
            format->read(QString(text).replace(u"\r\n"_s, u"\n"_s).remove(QChar::ByteOrderMark));
        for (const code::Scope& scope : summary.scopes) {
            const auto isBroken = [](const QString& pattern) { return !QRegularExpression(pattern).isValid(); };
            if (std::ranges::any_of(scope.patterns, isBroken))
                warnings.emplace_back(Tr::tr("This definition’s pattern cannot be read, so no step is linked to it."),
                                      path, scope.line);
        }
        return code::encode(summary);
    } catch (const Error& error) {
        throw Error(error.message(), path, error.line());
    }
}

} // namespace tl
