#include "core/store/plumbing_store.h"

#include <QSet>

namespace tl {

bool PlumbingMark::covers(const Function& function) const
{
    const QString& own = function.definition.identity;
    if (!folder.isEmpty())
        return own.startsWith(folder) && own.size() > folder.size() && own[folder.size()] == u'/';
    return identity.isEmpty() ? function.name == name : own == identity;
}

std::vector<PlumbingMark> loadPlumbing(const ProjectFile& project)
{
    std::vector<PlumbingMark> marks;
    for (Statement row = project.query("SELECT name, identity, folder FROM plumbing ORDER BY 1, 2, 3"); row.next();)
        marks.push_back({row.text(0), row.text(1), row.text(2)});
    return marks;
}

void markPlumbing(ProjectFile& project, const PlumbingMark& mark, bool isPlumbing)
{
    project.write([&] {
        project.run("DELETE FROM plumbing WHERE folder = ?3 AND iif(identity = '', name = ?1, identity = ?2)",
                    mark.name, mark.identity, mark.folder);
        if (isPlumbing)
            project.run("INSERT INTO plumbing VALUES (?, ?, ?)", mark.name, mark.identity, mark.folder);
    });
}

void removePlumbing(Corpus& corpus, const std::vector<PlumbingMark>& marks)
{
    QSet<QString> names;
    for (const Function& function : corpus.functions) {
        if (std::ranges::any_of(marks, [&](const PlumbingMark& mark) { return mark.covers(function); }))
            names.insert(function.name);
    }
    if (names.isEmpty())
        return;
    std::erase_if(corpus.functions, [&](const Function& function) { return names.contains(function.name); });
    for (Step& step : corpus.steps)
        step.functions.removeIf([&](const QString& name) { return names.contains(name); });
}

} // namespace tl
