#include "core/importing/inspection.h"

#include "core/base/tr.h"
#include "core/importing/relinking.h"
#include "core/store/corpus_store.h"

#include <QFileInfo>
#include <QHash>

namespace tl {
namespace {

/// The cases of a table, which no code gives.
void addTableCases(SourceInspection& inspection)
{
    for (const Step& step : inspection.steps) {
        if (inspection.tests.empty() || inspection.tests.back().name != step.testCase)
            inspection.tests.push_back({step.testCase, step.location});
        ++inspection.tests.back().steps;
    }
}

} // namespace

const PlumbingMark* SourceInspection::markOf(const Function& function) const
{
    const auto found = std::ranges::find_if(plumbing, [&](const PlumbingMark& mark) { return mark.covers(function); });
    return found == plumbing.end() ? nullptr : &*found;
}

SourceInspection inspectSource(const ProjectFile& project, qint64 source, const Progress& progress)
{
    SourceInspection inspection;
    std::vector<CodeSource> code;
    project.read([&] {
        Corpus content = loadSourceContent(project, source);
        inspection.steps = std::move(content.steps);
        inspection.functions = std::move(content.functions);
        inspection.plumbing = loadPlumbing(project);
        for (const StoredSource& stored : loadSources(project)) {
            code.push_back(loadCodeSource(project, stored));
            code.back().isInspected = source == 0 || stored.id == source;
        }
    });
    if (std::ranges::any_of(code, [](const CodeSource& each) { return each.isInspected && !each.files.empty(); })) {
        for (LinkedCode& linked : linkCode(code, progress)) {
            std::ranges::move(linked.tests, std::back_inserter(inspection.tests));
            std::ranges::move(linked.unresolved, std::back_inserter(inspection.unresolved));
        }
    }
    if (inspection.tests.empty())
        addTableCases(inspection);
    QHash<QString, int> uses;
    for (const Step& step : inspection.steps) {
        for (const QString& name : step.functions)
            ++uses[name];
    }
    inspection.uses.reserve(inspection.functions.size());
    for (const Function& function : inspection.functions)
        inspection.uses.push_back(uses.value(function.name));
    return inspection;
}

QString causeOf(const UnresolvedCall& call)
{
    return call.isOutside ? Tr::tr("Its library was not imported") : Tr::tr("No definition fits it");
}

PlumbingMark plumbingMarkFor(const ProjectFile& project, const QString& folderOrFunction)
{
    if (const QFileInfo folder(folderOrFunction); folder.isDir())
        return {.folder = folder.canonicalFilePath()};
    const Corpus content = loadSourceContent(project, 0);
    if (const auto found = std::ranges::find(content.functions, folderOrFunction, &Function::name);
        found != content.functions.end())
        return PlumbingMark::of(*found);
    if (std::ranges::any_of(content.steps, [&](const Step& step) { return step.functions.contains(folderOrFunction); }))
        return {folderOrFunction};
    // What was marked may be gone since.
    for (const PlumbingMark& mark : loadPlumbing(project)) {
        if (mark.name == folderOrFunction || mark.folder == folderOrFunction)
            return mark;
    }
    throw Error(Tr::tr("“%1” is neither a folder nor a function of the project.").arg(folderOrFunction),
                project.path());
}

} // namespace tl
