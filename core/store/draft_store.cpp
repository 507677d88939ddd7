#include "core/store/draft_store.h"

#include <QJsonDocument>

namespace tl {

std::vector<StoredCase> loadStoredCases(const ProjectFile& project)
{
    std::vector<StoredCase> cases;
    for (Statement row = project.query("SELECT name, title, steps, file FROM drafted_case ORDER BY name"); row.next();)
        cases.push_back({row.text(0), row.text(1), QJsonDocument::fromJson(row.blob(2)).array(), row.text(3)});
    return cases;
}

void saveStoredCase(ProjectFile& project, const StoredCase& stored)
{
    project.write([&] {
        project.run("DELETE FROM drafted_case WHERE name = ?", stored.name);
        if (!stored.steps.isEmpty())
            project.run("INSERT INTO drafted_case VALUES (?, ?, ?, ?)", stored.name, stored.title,
                        QString::fromUtf8(QJsonDocument(stored.steps).toJson(QJsonDocument::Compact)), stored.file);
    });
}

} // namespace tl
