#include "core/coverage/writers.h"

#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/coverage/formats/xml_input.h"
#include "core/coverage/source_paths.h"

#include <QXmlStreamWriter>

#include <algorithm>
#include <span>

namespace tl {
namespace {

QByteArray functionRecords(const Run& run, std::span<const CodeLine> lines)
{
    QByteArray records;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end =
            std::find_if(first, lines.end(), [&](const CodeLine& line) { return line.function != first->function; });
        if (first->function >= 0) {
            records += "FN:" + QByteArray::number(first->number) + ',' + QByteArray::number((end - 1)->number) + ',' +
                       run.functions[first->function].toUtf8() + '\n';
        }
        first = end;
    }
    return records;
}

} // namespace

QByteArray LcovWriter::sectionsOf(const Run& run, const TestRecord& test)
{
    std::vector<std::uint32_t> counts(run.lines.size());
    for (const Hit& hit : test.hits)
        counts[hit.line] = hit.count;
    QByteArray text = "TN:" + formats::withoutEscapes(test.name).toUtf8();
    // Readers take one ",diff" off the end of a name, where lcov uses it as a mark.
    text += text.endsWith(",diff") ? ",diff\n" : "\n";
    for (int file = 0; file < run.files.size(); ++file) {
        if (os::isSystemFile(run.files[file]))
            continue;
        const auto [first, end] = std::ranges::equal_range(run.lines, file, {}, &CodeLine::file);
        QSet<int>& written = m_written[run.files[file]];
        const qsizetype known = written.size();
        QByteArray records;
        for (auto line = first; line != end; ++line) {
            const std::uint32_t count = counts[line - run.lines.begin()];
            if (count > 0 || !written.contains(line->number))
                records += "DA:" + QByteArray::number(line->number) + ',' + QByteArray::number(count) + '\n';
            written.insert(line->number);
        }
        if (written.size() > known)
            records.prepend(functionRecords(run, {first, end}));
        if (!records.isEmpty())
            text += "SF:" + run.files[file].toUtf8() + '\n' + records + "end_of_record\n";
    }
    return text;
}

QByteArray junitOf(const std::vector<TestResult>& results)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuite"_s);
    xml.writeAttribute(u"name"_s, u"testloom-cli record"_s);
    xml.writeAttribute(u"tests"_s, QString::number(results.size()));
    for (const TestResult& result : results) {
        xml.writeStartElement(u"testcase"_s);
        xml.writeAttribute(u"name"_s, formats::withoutEscapes(result.fullName()));
        if (isFailing(result.outcome))
            xml.writeTextElement(result.outcome == Outcome::Error ? u"error"_s : u"failure"_s,
                                 formats::withoutEscapes(result.failure));
        else if (result.outcome == Outcome::Skipped)
            xml.writeEmptyElement(u"skipped"_s);
        else if (result.outcome != Outcome::Passed)
            xml.writeAttribute(u"status"_s, wordOfOutcome(result.outcome));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace tl
