#include "core/coverage/formats/format.h"

#include "core/base/input.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>

namespace tl::formats {
namespace {

/// A format stands before any that could be mistaken for it.
constexpr std::array table{&coveragePyDatabase, &junit,       &jacoco,    &cobertura, &gcovJson,      &coveragePyJson,
                           &llvmJson,           &lcov,        &goProfile, &tcm,       &gzoltarMatrix, &gzoltarCompanion,
                           &matrixCsv,          &outcomeTable};

QString xmlRootOf(const QString& text)
{
    if (!text.startsWith(u'<'))
        return {};
    QXmlStreamReader xml(text);
    return xml.readNextStartElement() ? xml.name().toString() : QString();
}

bool hasSuffixOfCodeOrManual(const QString& path)
{
    static const QStringList suffixes =
        u"adoc c cc cjs cpp cs cxx feature go groovy h hpp htm html java js jsx kt markdown md mjs php py rb resource "
        "robot rs rst scala sh swift tex ts tsx yaml yml"_s.split(u' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace

void ReaderContext::warn(const QString& message, const QString& file, qint64 line)
{
    constexpr std::size_t mostWarnings = 100;
    if (warnings.size() >= mostWarnings || warned.contains(message))
        return;
    warned.insert(message);
    warnings.emplace_back(message, file, line);
}

void ReaderContext::addResult(TestResult result)
{
    if (results.size() >= limits::runTests) {
        throw Error(Tr::tr("There are more than %1 results, which is the limit.")
                        .arg(QLocale().toString(static_cast<qulonglong>(limits::runTests))));
    }
    results.push_back(std::move(result));
}

QStringList Sample::firstLines() const
{
    constexpr qsizetype count = 30;
    QStringList lines;
    for (const QStringView line : QStringTokenizer(text, u'\n', Qt::SkipEmptyParts)) {
        if (!line.trimmed().isEmpty())
            lines.append(line.trimmed().toString());
        if (lines.size() == count)
            break;
    }
    return lines;
}

Sample sampleOf(const QString& path, const QString& encoding)
{
    const QString text = peekText(path, encoding).trimmed();
    return {peekBytes(path), text, xmlRootOf(text), hasSuffixOfCodeOrManual(path)};
}

const Format* formatOf(const Sample& sample)
{
    const auto found = std::ranges::find_if(table, [&](const Format* format) {
        return format->recognises(sample) && (!format->confirms || format->confirms(sample));
    });
    return found == table.end() ? nullptr : *found;
}

const Format* intendedFormatOf(const Sample& sample)
{
    const auto found = std::ranges::find_if(table, [&](const Format* format) { return format->recognises(sample); });
    return found == table.end() ? nullptr : *found;
}

bool mostlyFit(const QStringList& lines, const std::function<bool(const QString&)>& fits)
{
    return 2 * std::ranges::count_if(lines, fits) >= lines.size();
}

} // namespace tl::formats
