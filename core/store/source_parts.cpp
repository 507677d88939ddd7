#include "core/store/source_parts.h"

#include "core/base/tr.h"
#include "core/corpus/digest.h"
#include "core/corpus/tidy.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tl {

namespace {

QString listAsJson(const QStringList& list)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(list)).toJson(QJsonDocument::Compact));
}

} // namespace

QHash<QString, StoredPart> loadParts(const ProjectFile& project, qint64 source)
{
    QHash<QString, StoredPart> parts;
    for (Statement row =
             project.query("SELECT file, id, kind, stamp, digest FROM part WHERE source_id = ? AND file != ''", source);
         row.next();)
        parts.insert(row.text(0), {row.integer(1), row.text(2), row.text(3), row.blob(4)});
    return parts;
}

bool arePartsCurrent(const ProjectFile& project, qint64 source, const QHash<QString, StoredPart>& parts)
{
    // A part is never changed in place, and a new one has a higher id than any before it.
    qint64 latest = 0;
    for (const StoredPart& part : parts)
        latest = std::max(latest, part.id);
    Statement row = project.query("SELECT count(*), max(id) FROM part WHERE source_id = ? AND file != ''", source);
    return row.next() && row.integer(0) == parts.size() && row.integer(1) == latest;
}

std::vector<StoredPart> loadLinkedParts(const ProjectFile& project, qint64 source)
{
    std::vector<StoredPart> parts;
    for (Statement row =
             project.query("SELECT id, digest, position FROM part WHERE source_id = ? AND file = ''", source);
         row.next();)
        parts.push_back({row.integer(0), {}, {}, row.blob(1), static_cast<int>(row.integer(2))});
    return parts;
}

std::vector<Part> loadSummaries(const ProjectFile& project, qint64 source)
{
    std::vector<Part> parts;
    for (Statement row = project.query(
             "SELECT file, summary FROM part WHERE source_id = ? AND summary NOT NULL ORDER BY file", source);
         row.next();)
        parts.push_back({.file = row.text(0), .summary = row.blob(1)});
    return parts;
}

QByteArray digestOf(const Part& part)
{
    Digest digest;
    for (const auto* documents : {&part.content.documents, &part.content.parses}) {
        for (const Document& document : *documents)
            digest.add(documents == &part.content.parses, document.name, document.text);
    }
    for (const Function& function : part.content.functions)
        digest.add(function);
    for (const Step& step : part.content.steps)
        digest.add(step);
    for (const GlossaryEntry& entry : part.content.glossary)
        digest.add(entry.terms, entry.location);
    for (const Error& warning : part.warnings)
        digest.add(warning.text());
    return digest.result();
}

PartWriter::PartWriter(ProjectFile& project)
    : m_project(&project),
      m_part(project.prepare("INSERT INTO part VALUES (NULL, ?, ?, ?, ?, nullif(?, x''), nullif(?, x''), ?)")),
      m_removal(project.prepare("DELETE FROM part WHERE id = ?")),
      m_warning(project.prepare("INSERT INTO warning VALUES (NULL, ?, nullif(?, ?), ?, ?)")),
      m_document(project.prepare("INSERT INTO document VALUES (NULL, ?, ?, ?, ?)")),
      m_function(project.prepare("INSERT INTO function VALUES (NULL, ?, nullif(?, ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")),
      m_parameter(project.prepare("INSERT INTO parameter VALUES (?, ?, ?, ?, ?, ?, ?, iif(?, ?, NULL))")),
      m_step(project.prepare("INSERT INTO step VALUES (NULL, ?, nullif(?, ?), ?, ?, ?, ?, ?, ?)")),
      m_stepFunction(project.prepare("INSERT INTO step_function VALUES (?, ?, ?, '')")),
      m_glossaryEntry(project.prepare("INSERT INTO glossary_entry VALUES (NULL, ?, nullif(?, ?), ?, ?)"))
{
}

void PartWriter::add(qint64 source, const QString& folder, const Part& part)
{
    m_part.run(source, part.file, part.kind, part.stamp, part.digest.isEmpty() ? digestOf(part) : part.digest,
               part.summary, part.position);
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

void PartWriter::move(qint64 part, int position)
{
    m_project->run("UPDATE part SET position = ? WHERE id = ?", position, part);
}

void PartWriter::addFunction(qint64 part, const QString& ownFile, const Function& function)
{
    const Definition& definition = function.definition;
    m_function.run(part, function.location.file, ownFile, function.location.line, function.name, function.description,
                   function.signature, function.language, definition.identity, int(definition.kind), definition.module,
                   definition.receiver, definition.returnType);
    const qint64 id = m_project->lastInsertedId();
    for (int position = 0; const Parameter& parameter : function.parameters)
        m_parameter.run(id, position++, parameter.name, parameter.description, listAsJson(parameter.values),
                        int(parameter.kind), parameter.type, parameter.defaultValue.has_value(),
                        parameter.defaultValue.value_or(QString()));
}

void PartWriter::addStep(qint64 part, const QString& ownFile, const Step& step)
{
    m_step.run(part, step.location.file, ownFile, step.location.line, step.testCase, step.text, roleName(step.role),
               step.code, step.calls);
    const qint64 id = m_project->lastInsertedId();
    for (int position = 0; const QString& function : step.functions)
        m_stepFunction.run(id, position++, function);
}

QStringList listFromJson(const QByteArray& json)
{
    return json == "[]" ? QStringList() : QJsonDocument::fromJson(json).toVariant().toStringList();
}

} // namespace tl
