#include "core/store/source_parts.h"

#include "core/base/tr.h"
#include "core/corpus/tidy.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace tl {

namespace {

QString listAsJson(const QStringList& list)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(list)).toJson(QJsonDocument::Compact));
}

QDataStream& operator<<(QDataStream& stream, const Location& location)
{
    return stream << location.file << location.line;
}

} // namespace

QHash<QString, StoredPart> loadParts(const ProjectFile& project, qint64 source)
{
    QHash<QString, StoredPart> parts;
    for (Statement row = project.query("SELECT file, id, kind, stamp, digest FROM part WHERE source_id = ?", source);
         row.next();)
        parts.insert(row.text(0), {row.integer(1), row.text(2), row.text(3), row.blob(4)});
    return parts;
}

StoredPart loadLinkedPart(const ProjectFile& project, qint64 source)
{
    Statement row = project.query("SELECT id, digest FROM part WHERE source_id = ? AND file = ''", source);
    return row.next() ? StoredPart{row.integer(0), {}, {}, row.blob(1)} : StoredPart();
}

std::vector<Part> loadSummaries(const ProjectFile& project, qint64 source)
{
    std::vector<Part> parts;
    for (Statement row = project.query(
             "SELECT file, stamp, summary FROM part WHERE source_id = ? AND summary NOT NULL ORDER BY file", source);
         row.next();)
        parts.push_back({.file = row.text(0), .stamp = row.text(1), .summary = row.blob(2)});
    return parts;
}

QByteArray digestOf(const Part& part)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const auto* documents : {&part.content.documents, &part.content.parses}) {
        for (const Document& document : *documents)
            stream << (documents == &part.content.parses) << document.name << document.text;
    }
    for (const Function& function : part.content.functions) {
        stream << function.name << function.description << function.signature << function.language << function.location;
        for (const Parameter& parameter : function.parameters)
            stream << parameter.name << parameter.description << parameter.values;
    }
    for (const Step& step : part.content.steps)
        stream << step.testCase << step.text << step.functions << step.role << step.code << step.location;
    for (const GlossaryEntry& entry : part.content.glossary)
        stream << entry.terms << entry.location;
    for (const Error& warning : part.warnings)
        stream << warning.text();
    return bytes.isEmpty() ? QByteArray() : QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

PartWriter::PartWriter(ProjectFile& project)
    : m_project(&project),
      m_part(project.prepare("INSERT INTO part VALUES (NULL, ?, ?, ?, ?, nullif(?, x''), nullif(?, x''))")),
      m_removal(project.prepare("DELETE FROM part WHERE id = ?")),
      m_warning(project.prepare("INSERT INTO warning VALUES (NULL, ?, nullif(?, ?), ?, ?)")),
      m_document(project.prepare("INSERT INTO document VALUES (NULL, ?, ?, ?, ?)")),
      m_function(project.prepare("INSERT INTO function VALUES (NULL, ?, nullif(?, ?), ?, ?, ?, ?, ?)")),
      m_parameter(project.prepare("INSERT INTO parameter VALUES (?, ?, ?, ?, ?)")),
      m_step(project.prepare("INSERT INTO step VALUES (NULL, ?, nullif(?, ?), ?, ?, ?, ?, ?)")),
      m_stepFunction(project.prepare("INSERT INTO step_function VALUES (?, ?, ?)")),
      m_glossaryEntry(project.prepare("INSERT INTO glossary_entry VALUES (NULL, ?, nullif(?, ?), ?, ?)"))
{
}

void PartWriter::add(qint64 source, const QString& folder, const Part& part)
{
    m_part.run(source, part.file, part.kind, part.stamp, digestOf(part), part.summary);
    const qint64 id = m_project->lastInsertedId();
    const QString ownFile = part.file.isEmpty() ? QString() : folder + '/' + part.file;
    for (const Error& warning : part.warnings)
        m_warning.run(id, warning.file(), ownFile, warning.line(), warning.message());
    for (const Document& document : part.content.documents)
        m_document.run(id, u"prose"_s, document.name, document.text);
    for (const Document& parse : part.content.parses)
        m_document.run(id, u"conllu"_s, parse.name, parse.text);
    for (const Function& function : part.content.functions)
        addFunction(id, ownFile, function);
    for (const Step& step : part.content.steps)
        addStep(id, ownFile, step);
    for (const GlossaryEntry& entry : part.content.glossary)
        m_glossaryEntry.run(id, entry.location.file, ownFile, entry.location.line, listAsJson(entry.terms));
}

void PartWriter::remove(qint64 part)
{
    m_removal.run(part);
}

void PartWriter::addFunction(qint64 part, const QString& ownFile, const Function& function)
{
    m_function.run(part, function.location.file, ownFile, function.location.line, function.name, function.description,
                   function.signature, function.language);
    const qint64 id = m_project->lastInsertedId();
    for (int position = 0; const Parameter& parameter : function.parameters)
        m_parameter.run(id, position++, parameter.name, parameter.description, listAsJson(parameter.values));
}

void PartWriter::addStep(qint64 part, const QString& ownFile, const Step& step)
{
    m_step.run(part, step.location.file, ownFile, step.location.line, step.testCase, step.text, roleName(step.role),
               step.code);
    const qint64 id = m_project->lastInsertedId();
    for (int position = 0; const QString& function : step.functions)
        m_stepFunction.run(id, position++, function);
}

QStringList listFromJson(const QByteArray& json)
{
    return QJsonDocument::fromJson(json).toVariant().toStringList();
}

} // namespace tl
