#include "core/coverage/formats/format.h"

#include "core/base/input.h"
#include "core/base/tr.h"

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
    return {peekBytes(path), text, xmlRootOf(text)};
}

const Format* formatOf(const Sample& sample)
{
    const auto found = std::ranges::find_if(table, [&](const Format* format) { return format->recognises(sample); });
    return found == table.end() ? nullptr : *found;
}

} // namespace tl::formats
