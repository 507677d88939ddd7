#include "core/store/function_references.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace tl {
namespace {

/// The two halves of an identity.
struct IdentityParts {
    explicit IdentityParts(const QString& identity)
        : file(identity.section(u"::"_s, 0, 0)), symbol(identity.section(u"::"_s, 1))
    {
    }

    QString file;
    QString symbol;

    /// "disk/cache.py::Cache.stop", which a namesake cannot be taken for.
    QString shortName() const { return file.section(u'/', -2) + u"::"_s + symbol; }
};

QByteArray recordedUses()
{
    return "step_id IN (SELECT step.id FROM source CROSS JOIN part ON source_id = source.id "
           "CROSS JOIN step ON part_id = part.id WHERE path = '')";
}

QStringList danglingIdentities(const ProjectFile& project)
{
    const QByteArray sql =
        "SELECT identity FROM step_function WHERE " + recordedUses() +
        " UNION SELECT source_identity FROM relation_edit UNION SELECT target_identity FROM relation_edit"
        " UNION SELECT identity FROM plumbing EXCEPT SELECT identity FROM function WHERE identity != '' EXCEPT SELECT "
        "''";
    QStringList identities;
    for (Statement row = project.query(sql.constData()); row.next();)
        identities.append(row.text(0));
    return identities;
}

/// A reference from format 1 has the function's file, and its symbol after any number of folder and module names.
QString identityInSameFile(const ProjectFile& project, const IdentityParts& lost)
{
    for (QString symbol = lost.symbol; symbol.contains(u'.');) {
        symbol = symbol.section(u'.', 1);
        const QString identity = lost.file + u"::"_s + symbol;
        if (project.integer("SELECT count(*) FROM function WHERE identity = ? AND identity != ''", identity) > 0)
            return identity;
    }
    return {};
}

/// A checkout has moved if the old file is neither on disk nor in a source, and exactly one source defines the symbol
/// at the same path below its own folder.
QString identityInMovedCheckout(const ProjectFile& project, const IdentityParts& lost)
{
    if (QFileInfo::exists(lost.file) ||
        project.integer("SELECT count(*) FROM source WHERE folder != '' AND instr(?, folder || '/') = 1", lost.file) >
            0)
        return {};
    QStringList found;
    for (Statement row = project.query("SELECT identity, folder FROM function JOIN part ON part.id = part_id "
                                       "JOIN source ON source.id = source_id WHERE identity != ''");
         row.next();) {
        const IdentityParts candidate(row.text(0));
        if (lost.file.endsWith(candidate.file.mid(row.text(1).size())) &&
            (lost.symbol == candidate.symbol || lost.symbol.endsWith(u'.' + candidate.symbol)))
            found.append(row.text(0));
    }
    return found.size() == 1 ? found.front() : QString();
}

void replaceIdentity(ProjectFile& project, const QString& lost, const QString& found)
{
    project.run(
        QByteArray("UPDATE step_function SET identity = ?2 WHERE identity = ?1 AND " + recordedUses()).constData(),
        lost, found);
    project.run("UPDATE relation_edit SET source_identity = ?2 WHERE source_identity = ?1", lost, found);
    project.run("UPDATE relation_edit SET target_identity = ?2 WHERE target_identity = ?1", lost, found);
    project.run("UPDATE OR REPLACE plumbing SET identity = ?2 WHERE identity = ?1", lost, found);
}

void addMissingIdentities(ProjectFile& project)
{
    const auto identityOf = [](const QByteArray& name) {
        return QByteArray("coalesce((SELECT max(identity) FROM function WHERE name = " + name + "), '')");
    };
    project.execute(QByteArray("UPDATE step_function SET identity = " + identityOf("step_function.name") +
                               " WHERE identity = '' AND " + recordedUses())
                        .constData());
    for (const QByteArray& end : {"source"_ba, "target"_ba}) {
        const QByteArray name = "iif(" + end + "_kind = 'function', " + end + "_name, " + end + "_owner)";
        project.execute(QByteArray("UPDATE relation_edit SET " + end + "_identity = " + identityOf(name) + " WHERE " +
                                   end + "_identity = '' AND " + end + "_kind IN ('function', 'parameter')")
                            .constData());
    }
}

} // namespace

QString identityOfFunction(const ProjectFile& project, const QString& name)
{
    Statement row = project.query("SELECT max(identity) FROM function WHERE name = ?", name);
    return row.next() ? row.text(0) : QString();
}

QString currentFunctionName(const ProjectFile& project, const QString& identity, const QString& recordedName)
{
    if (identity.isEmpty())
        return recordedName;
    if (Statement row = project.query("SELECT name FROM function WHERE identity = ? AND identity != ''", identity);
        row.next())
        return row.text(0);
    if (identityOfFunction(project, recordedName).isEmpty())
        return recordedName;
    return IdentityParts(identity).shortName();
}

void updateFunctionReferences(ProjectFile& project)
{
    addMissingIdentities(project);
    for (const QString& identity : danglingIdentities(project)) {
        const IdentityParts lost(identity);
        QString found = identityInSameFile(project, lost);
        if (found.isEmpty())
            found = identityInMovedCheckout(project, lost);
        if (!found.isEmpty())
            replaceIdentity(project, identity, found);
    }
}

Warnings findLostFunctions(const ProjectFile& project)
{
    const QByteArray sql = "SELECT DISTINCT identity FROM step_function WHERE identity != '' AND " + recordedUses() +
                           " AND identity NOT IN (SELECT identity FROM function WHERE identity != '') ORDER BY 1";
    Warnings warnings;
    for (Statement row = project.query(sql.constData()); row.next();) {
        const IdentityParts lost(row.text(0));
        warnings.emplace_back(
            Tr::tr("A recorded answer uses “%1”, which is no longer in the project. The answer is kept, "
                   "and does not pass to a namesake.")
                .arg(lost.shortName()),
            lost.file);
    }
    return warnings;
}

} // namespace tl
