#include "core/code/link/library.h"

#include "core/base/tr.h"

#include <QSet>

namespace tl::code {
namespace {

using Kind = Scope::Kind;

/// Whether a fixture that tests share gives a function that it defines.
bool isFactory(Symbol fixture)
{
    const File& file = *fixture.file;
    const auto isOwnFunction = [&](const Binding& binding) {
        return binding.name == returnedName &&
               std::ranges::any_of(file.scopesByName.value(binding.value),
                                   [&](int index) { return file.summary.scopes[index].parent == fixture.index; });
    };
    return fixture->parent == 0 && std::ranges::any_of(fixture->bindings, isOwnFunction);
}

bool isPublic(Symbol symbol, const Markers& markers)
{
    const LibraryRules& rules = symbol.file->language().library;
    if (symbol->kind == Kind::Fixture)
        return isFactory(symbol);
    if (symbol->kind == Kind::StepDefinition)
        return true;
    const bool isLibrary = !symbol.file->holdsTests || rules.definesKeywords;
    if (symbol->kind != Kind::Function || !isLibrary || !rules.isImportable(*symbol.file))
        return false;
    for (Symbol outer = symbol.parent(); outer.index > 0; outer = outer.parent()) {
        if (outer->kind != Kind::Class || outer->name.startsWith(u'_'))
            return false;
    }
    return !onlyReports(symbol, markers);
}

using FoldersInUse = std::map<int, std::map<const Language*, QString>>;

/// For each source that has steps, and each language that they use of it, the smallest folder that holds those steps
/// and what they use. The rest of a checkout is the product and its tools.
FoldersInUse foldersInUse(const std::vector<std::vector<TracedStep>>& steps)
{
    std::set<std::pair<const Language*, const File*>> files;
    for (const std::vector<TracedStep>& ofFile : steps) {
        for (const TracedStep& step : ofFile) {
            for (const Use& use : step.uses) {
                if (use.symbol && use.symbol.file != step.scope.file &&
                    use.symbol.file->source == step.scope.file->source)
                    files.insert({{&use.symbol.file->language(), step.scope.file},
                                  {&use.symbol.file->language(), use.symbol.file}});
            }
        }
    }
    FoldersInUse folders;
    for (const auto& [language, file] : files) {
        QString& folder = folders[file->source].try_emplace(language, file->folder + u'/').first->second;
        while (!file->absolutePath.startsWith(folder))
            folder.truncate(folder.lastIndexOf(u'/', -2) + 1);
    }
    return folders;
}

/// Whether an earlier function of the same scope has its name, as where two branches each define it.
bool isRedefinition(Symbol symbol)
{
    return std::ranges::any_of(*symbol.file->scopesByName.constFind(symbol->name), [&](int index) {
        return index < symbol.index && symbol.file->summary.scopes[index].parent == symbol->parent;
    });
}

} // namespace

QStringList namesFor(Symbol symbol)
{
    const File& file = *symbol.file;
    QStringList qualifiers = file.folder.split(u'/', Qt::SkipEmptyParts);
    if (qualifiers.isEmpty() || qualifiers.back() != file.module)
        qualifiers.append(file.module);

    // What a module exports by default may have no other name than the module's.
    const auto nameOf = [&](Symbol each) {
        return each->name == defaultExport && each->parent == 0 ? file.module.section(u'.', 0, 0) : each->name;
    };
    QString name = nameOf(symbol);
    if (symbol->kind == Kind::StepDefinition && !symbol.isMethod()) {
        // A definition that has no name of its own goes by its pattern.
        const bool anonymous = name == symbol->signature || file.scopesByName.value(name).size() > 1 ||
                               name == u"step_impl" || name == u"_";
        name = anonymous ? symbol->signature : qualifiers.takeLast() + u'.' + name;
    } else if (symbol.isMethod() && !symbol->isClass()) {
        name = nameOf(symbol.parent()) + u'.' + name;
    } else if (!symbol->isClass() && !file.language().library.definesKeywords) {
        name = qualifiers.takeLast() + u'.' + name;
    }
    QStringList names = {name};
    while (!qualifiers.isEmpty())
        names.append(qualifiers.takeLast() + u'.' + names.back());
    return names;
}

std::map<Symbol, QString> nameLibrary(const Program& program, const std::vector<std::vector<TracedStep>>& steps,
                                      std::span<const Markers> markers)
{
    std::map<Symbol, int> uses;
    for (const std::vector<TracedStep>& ofFile : steps) {
        for (const TracedStep& step : ofFile) {
            for (const Use& use : step.uses) {
                if (use.symbol)
                    ++uses[use.symbol];
            }
        }
    }
    const FoldersInUse folders = foldersInUse(steps);
    for (const File& file : program.files()) {
        const auto ofSource = folders.find(file.source);
        const bool inUse = file.language().library.definesKeywords || ofSource == folders.end() ||
                           (ofSource->second.contains(&file.language()) &&
                            file.absolutePath.startsWith(ofSource->second.at(&file.language())));
        for (int index = 1; inUse && index < int(file.summary.scopes.size()); ++index) {
            if (const Symbol symbol{&file, index}; isPublic(symbol, markers[file.source]) && !isRedefinition(symbol))
                uses.try_emplace(symbol, 0);
        }
    }

    // Of namesakes, the most used keeps the short name.
    std::vector<std::pair<Symbol, int>> ranked(uses.begin(), uses.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Symbol, int>::second);
    std::map<Symbol, QString> names;
    QSet<QString> taken;
    for (const auto& [symbol, count] : ranked) {
        const QStringList choices = namesFor(symbol);
        const auto free = std::ranges::find_if(choices, [&](const QString& name) { return !taken.contains(name); });
        QString name = free == choices.end() ? choices.front() : *free;
        for (int copy = 2; taken.contains(name); ++copy)
            name = choices.front() + u'#' + QString::number(copy);
        taken.insert(name);
        names.emplace(symbol, name);
    }
    return names;
}

} // namespace tl::code
