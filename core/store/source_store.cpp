#include "core/store/source_store.h"

#include "core/base/tr.h"
#include "core/store/source_parts.h"

#include <QJsonDocument>

namespace tl {

namespace {

QString asText(const QJsonDocument& json)
{
    return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
}

/// One source's rows of a table of content, as `item`.
QByteArray fromItemsOf(const QByteArray& table)
{
    return " FROM source CROSS JOIN part ON part.source_id = source.id AND source.id = ? AND digest NOT NULL "
           "CROSS JOIN " +
           table + " item ON item.part_id = part.id ";
}

} // namespace

std::vector<StoredSource> loadSources(const ProjectFile& project)
{
    std::vector<StoredSource> sources;
    for (Statement row =
             project.query("SELECT id, path, folder, settings, read_at, suggestions FROM source ORDER BY id");
         row.next();)
        sources.push_back(
            {row.integer(0), row.text(1), row.text(2), settingsFromJson(QJsonDocument::fromJson(row.blob(3)).object()),
             QDateTime::fromSecsSinceEpoch(row.integer(4)), QJsonDocument::fromJson(row.blob(5)).array()});
    return sources;
}

qint64 saveSource(ProjectFile& project, const StoredSource& source)
{
    project.run("INSERT INTO source (path, folder, settings, read_at) VALUES (?, ?, ?, unixepoch()) ON CONFLICT (path) "
                "DO UPDATE SET folder = excluded.folder, settings = excluded.settings, read_at = excluded.read_at",
                source.path, source.folder, asText(QJsonDocument(settingsAsJson(source.settings))));
    return project.integer("SELECT id FROM source WHERE path = ?", source.path);
}

void saveSuggestions(ProjectFile& project, qint64 source, const QJsonArray& suggestions)
{
    project.run("UPDATE source SET suggestions = ?1 WHERE id = ?2 AND suggestions != ?1",
                asText(QJsonDocument(suggestions)), source);
}

void deleteSource(ProjectFile& project, qint64 source)
{
    project.run("DELETE FROM source WHERE id = ?", source);
}

SourceCounts countContent(const ProjectFile& project, qint64 source)
{
    const auto count = [&](const QByteArray& from) {
        return static_cast<int>(project.integer(QByteArray("SELECT count(*)" + from).constData(), source));
    };
    return {
        count(
            " FROM part WHERE source_id = ? AND file != '' AND (summary NOT NULL OR (kind != '' AND digest NOT NULL))"),
        count(fromItemsOf("document")), count(fromItemsOf("function")), count(fromItemsOf("step")),
        count(fromItemsOf("glossary_entry"))};
}

std::vector<std::pair<QString, bool>> loadCodeAndPassedFiles(const ProjectFile& project, qint64 source)
{
    std::vector<std::pair<QString, bool>> files;
    for (Statement row = project.query("SELECT file, kind != '' FROM part WHERE source_id = ? AND file != '' AND "
                                       "(kind = 'code' OR (kind = '' AND digest IS NULL)) ORDER BY file",
                                       source);
         row.next();)
        files.emplace_back(row.text(0), row.integer(1) != 0);
    return files;
}

std::vector<SourceKind> loadKinds(const ProjectFile& project, qint64 source)
{
    std::vector<SourceKind> kinds;
    for (Statement row = project.query(
             "SELECT kind FROM part WHERE source_id = ? AND kind != '' GROUP BY kind ORDER BY count(*) DESC, kind",
             source);
         row.next();)
        kinds.push_back(sourceKindNamed(row.text(0)));
    return kinds;
}

Warnings loadWarnings(const ProjectFile& project, qint64 source)
{
    const QByteArray select = "SELECT " + QByteArray(itemFileSql) + ", item.line, ";
    const QByteArray ofReading =
        select + "message" + fromItemsOf("warning") + "ORDER BY part.file, part.position, item.id";
    // Linking gives its own warning for the functions that it does not find, so its steps are left out.
    const QByteArray undeclared = select + "name, min(item.id)" + fromItemsOf("step") +
                                  "CROSS JOIN step_function ON step_id = item.id "
                                  "WHERE step_function.identity = '' AND (part.file != '' OR part.kind != '') "
                                  "AND NOT EXISTS (SELECT 1 FROM function WHERE function.name = step_function.name) "
                                  "GROUP BY name ORDER BY 4, 3";
    Warnings warnings;
    for (Statement row = project.query(ofReading.constData(), source); row.next();)
        warnings.emplace_back(row.text(2), row.text(0), row.integer(1));
    for (Statement row = project.query(undeclared.constData(), source); row.next();)
        warnings.emplace_back(
            Tr::tr("Only the history names the function “%1”, so it has no description.").arg(row.text(2)), row.text(0),
            row.integer(1));
    return warnings;
}

} // namespace tl
