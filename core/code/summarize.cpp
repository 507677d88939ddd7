#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/code/languages/language.h"

#include <QHash>
#include <QRegularExpression>

namespace tl {
namespace {

/// A syntax tree takes some forty times the memory of its text.
constexpr qint64 longestFileMebibytes = 16;

/// Both are null if no language reads the file. `start` is the start of its text.
std::pair<const code::Language*, const code::CodeFormat*> formatOf(const QString& path, const auto& start)
{
    for (const code::Language* language : code::languages()) {
        for (const code::CodeFormat& format : language->formats) {
            if (path.endsWith(format.ending, Qt::CaseInsensitive) &&
                (format.sign.isEmpty() || start().contains(QRegularExpression(format.sign.toString()))))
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
    endings.removeDuplicates();
    return endings.join(u' ');
}

} // namespace

std::pair<const code::Language*, const code::CodeFormat*> code::formatOfFile(const QString& path)
{
    return formatOf(path, [] { return QString(); });
}

bool isCodeFile(const QString& path, QByteArrayView head)
{
    return formatOf(path, [&] { return QString::fromUtf8(head); }).second != nullptr;
}

FileLanguage languageOfFile(const QString& path)
{
    if (const code::CodeFormat* format = code::formatOfFile(path).second)
        return {format->title.toString(), true};
    static const QHash<QString, QString> unread = {{"c", "C"},
                                                   {"cc", "C++"},
                                                   {"cpp", "C++"},
                                                   {"cxx", "C++"},
                                                   {"cs", "C#"},
                                                   {"clj", "Clojure"},
                                                   {"coffee", "CoffeeScript"},
                                                   {"dart", "Dart"},
                                                   {"erl", "Erlang"},
                                                   {"ex", "Elixir"},
                                                   {"exs", "Elixir"},
                                                   {"fs", "F#"},
                                                   {"groovy", "Groovy"},
                                                   {"hs", "Haskell"},
                                                   {"jl", "Julia"},
                                                   {"kt", "Kotlin"},
                                                   {"lua", "Lua"},
                                                   {"m", "Objective-C"},
                                                   {"php", "PHP"},
                                                   {"pl", "Perl"},
                                                   {"pm", "Perl"},
                                                   {"ps1", "PowerShell"},
                                                   {"r", "R"},
                                                   {"rs", "Rust"},
                                                   {"scala", "Scala"},
                                                   {"sh", "Shell"},
                                                   {"bats", "Shell"},
                                                   {"svelte", "Svelte"},
                                                   {"swift", "Swift"},
                                                   {"tcl", "Tcl"},
                                                   {"vb", "Visual Basic"},
                                                   {"vue", "Vue"}};
    return {unread.value(path.section(u'.', -1).toLower())};
}

QByteArray summarizeCode(const QString& path, const QString& text, Warnings& warnings)
{
    const auto [language, format] = formatOf(path, [&] { return text; });
    if (!format)
        throw Error(Tr::tr("Test code is read from files with these endings: %1").arg(knownEndings()), path);

    if (text.size() > longestFileMebibytes * limits::mebibyte)
        throw Error(Tr::tr("A file of code may hold at most %1 MiB.").arg(longestFileMebibytes), path);
    try {
        // Files that were joined keep a byte order mark where each began.
        code::Summary summary = format->read(QString(text).replace(u"\r\n"_s, u"\n"_s).remove(QChar::ByteOrderMark));
        summary.language = language;
        for (const Error& warning : summary.warnings)
            warnings.emplace_back(warning.message(), path, warning.line());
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
