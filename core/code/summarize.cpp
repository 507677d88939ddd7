#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/code/languages/language.h"

#include <QRegularExpression>

namespace tl {
namespace {

/// A syntax tree takes some forty times the memory of its text.
constexpr qint64 longestFileMebibytes = 16;

/// Both are null if no language has the path's ending.
std::pair<const code::Language*, const code::CodeFormat*> formatOf(const QString& path)
{
    for (const code::Language* language : code::languages()) {
        for (const code::CodeFormat& format : language->formats) {
            if (path.endsWith(format.ending, Qt::CaseInsensitive))
                return {language, &format};
        }
    }
    return {};
}

QString knownEndings()
{
    QStringList endings;
    for (const code::Language* language : code::languages()) {
        for (const code::CodeFormat& format : language->formats)
            endings.append(format.ending.toString());
    }
    return endings.join(u' ');
}

} // namespace

bool isCodeFile(const QString& path, QByteArrayView head)
{
    const auto [language, format] = formatOf(path);
    return format &&
           (format->sign.isEmpty() || QString::fromUtf8(head).contains(QRegularExpression(format->sign.toString())));
}

QByteArray summarizeCode(const QString& path, const QString& text, Warnings& warnings)
{
    const auto [language, format] = formatOf(path);
    if (!format)
        throw Error(Tr::tr("Test code is read from files with these endings: %1").arg(knownEndings()), path);

    if (text.size() > longestFileMebibytes * limits::mebibyte)
        throw Error(Tr::tr("A file of code may hold at most %1 MiB.").arg(longestFileMebibytes), path);
    try {
        // Files that were joined keep a byte order mark where each began.
        code::Summary summary = format->read(QString(text).replace(u"\r\n"_s, u"\n"_s).remove(QChar::ByteOrderMark));
        summary.language = language;
        for (const code::Scope& scope : summary.scopes) {
            const auto isBroken = [](const QString& pattern) { return !QRegularExpression(pattern).isValid(); };
            if (std::ranges::any_of(scope.patterns, isBroken))
                warnings.emplace_back(Tr::tr("This definition’s pattern cannot be read, so no step is linked to it."),
                                      path, scope.line);
        }
        return code::encodeSummary(summary);
    } catch (const Error& error) {
        throw Error(error.message(), path, error.line());
    }
}

} // namespace tl
