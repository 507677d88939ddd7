#include "core/code/link/library.h"

#include "core/base/tr.h"
#include "core/code/link/vocabulary.h"

#include <QSet>

namespace tl::code {
namespace {

using Kind = Scope::Kind;

/// A script whose name has a hyphen cannot be imported.
bool isImportable(const File& file)
{
    return file.language() != Language::Python || !(file.module.contains(u'-') || file.module == u"setup");
}

bool isPublic(Symbol symbol)
{
    const bool isLibrary = !symbol.file->holdsTests || symbol.file->language() == Language::Robot;
    if (symbol->kind != Kind::Function || !isLibrary || !isImportable(*symbol.file))
        return false;
    for (Symbol outer = symbol.parent(); outer.index > 0; outer = outer.parent()) {
        if (outer->kind != Kind::Class || outer->name.startsWith(u'_'))
            return false;
    }
    return !isPlumbing(symbol.parent()->name, symbol->name);
}

/// For each source that has steps, the smallest folder that holds them and all that they use of that source.
/// The rest of a checkout is the product and its tools.
QHash<int, QString> foldersInUse(const std::vector<std::vector<TracedStep>>& steps)
{
    std::set<const File*> files;
    for (const std::vector<TracedStep>& ofFile : steps) {
        for (const TracedStep& step : ofFile) {
            for (const Use& use : step.uses) {
                if (use.symbol && use.symbol.file != step.scope.file &&
                    use.symbol.file->source == step.scope.file->source)
                    files.insert({step.scope.file, use.symbol.file});
            }
        }
    }
    QHash<int, QString> folders;
    for (const File* file : files) {
        QString folder = folders.value(file->source, file->folder + u'/');
        while (!file->absolutePath.startsWith(folder))
            folder.truncate(folder.lastIndexOf(u'/', -2) + 1);
        folders.insert(file->source, folder);
    }
    return folders;
}

/// The short name first, then ever longer ones.
QStringList namesFor(Symbol symbol)
{
    const File& file = *symbol.file;
    QStringList qualifiers = file.folder.split(u'/', Qt::SkipEmptyParts);
    if (qualifiers.isEmpty() || qualifiers.back() != file.module)
        qualifiers.append(file.module);

    QString name = symbol->name;
    if (symbol->kind == Kind::StepDefinition) {
        // Many are all called step_impl, and Ruby's have no name at all.
        const bool anonymous = file.language() == Language::Ruby || file.scopesByName.value(name).size() > 1 ||
                               name == u"step_impl" || name == u"_";
        name = anonymous ? symbol->signature : qualifiers.takeLast() + u'.' + name;
    } else if (symbol.isMethod() && !symbol->isClass()) {
        name = symbol.parent()->name + u'.' + name;
    } else if (!symbol->isClass() && file.language() != Language::Robot) {
        name = qualifiers.takeLast() + u'.' + name;
    }
    QStringList names = {name};
    while (!qualifiers.isEmpty())
        names.append(qualifiers.takeLast() + u'.' + names.back());
    return names;
}

/// Whether an earlier function of the same scope has its name, as where two branches each define it.
bool isRedefinition(Symbol symbol)
{
    return std::ranges::any_of(*symbol.file->scopesByName.constFind(symbol->name), [&](int index) {
        return index < symbol.index && symbol.file->summary.scopes[index].parent == symbol->parent;
    });
}

/// The members of the enumeration that a parameter is declared to be.
QStringList valuesOf(const Parameter& parameter, Symbol function, Resolver& resolver)
{
    const auto declared = std::ranges::find(function->bindings, parameter.name, &Binding::name);
    const Symbol type =
        declared == function->bindings.end() ? Symbol() : resolver.evaluate(declared->value, function).symbol;
    const auto isEnum = [](const QString& base) { return base.endsWith(u"Enum") || base.endsWith(u"Flag"); };
    if (!type || std::ranges::none_of(type->bases, isEnum))
        return parameter.values;
    QStringList values;
    for (const Binding& member : type->bindings) {
        if (member.context == type.index && !member.name.startsWith(u'_'))
            values.append(member.name);
    }
    return values;
}

} // namespace

std::map<Symbol, QString> nameLibrary(const Program& program, const std::vector<std::vector<TracedStep>>& steps)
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
    const QHash<int, QString> folders = foldersInUse(steps);
    for (const File& file : program.files()) {
        const bool inUse =
            file.language() == Language::Robot || file.absolutePath.startsWith(folders.value(file.source));
        for (int index = 1; inUse && index < int(file.summary.scopes.size()); ++index) {
            if (const Symbol symbol{&file, index}; isPublic(symbol) && !isRedefinition(symbol))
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

Function describeFunction(Symbol symbol, const QString& name, Resolver& resolver)
{
    Symbol declaration = symbol;
    QString signature = symbol->signature;
    if (symbol->isClass()) {
        const QString constructor = symbol.file->language() == Language::Ruby ? u"initialize"_s : u"__init__"_s;
        const Symbol found = resolver.classMember(symbol, constructor).value_or(Value()).symbol;
        declaration = found ? found : symbol;
        signature = symbol->name + (found ? found->signature.mid(constructor.size()) : u"()"_s);
    }
    Function function{.name = name,
                      .description = symbol->description.isEmpty() ? declaration->description : symbol->description,
                      .parameters = declaration->parameters,
                      .signature = signature,
                      .language = languageName(symbol.file->language()),
                      .location = {symbol.file->absolutePath, symbol->line}};
    for (Parameter& parameter : function.parameters)
        parameter.values = valuesOf(parameter, declaration, resolver);
    return function;
}

QString languageName(Language language)
{
    static const QStringList names = {u"python"_s, u"ruby"_s, u"go"_s, u"robot"_s};
    return names.value(int(language));
}

} // namespace tl::code
