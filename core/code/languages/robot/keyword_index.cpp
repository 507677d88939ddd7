#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/link/phrases.h"
#include "core/code/read/bdd.h"

#include <QSet>

namespace tl::code {

namespace {

const Binding* importOf(const File& file, const QString& library, QString Binding::*field)
{
    const std::vector<Binding>& imports = file.summary.scopes.front().bindings;
    const auto found = std::ranges::find_if(
        imports, [&](const Binding& binding) { return (binding.*field).compare(library, Qt::CaseInsensitive) == 0; });
    return found == imports.end() ? nullptr : &*found;
}

bool belongsTo(Symbol symbol, const QString& library)
{
    return symbol.file->module.compare(library, Qt::CaseInsensitive) == 0 ||
           (symbol.isMethod() && symbol.parent()->name.compare(library, Qt::CaseInsensitive) == 0);
}

QSet<QString> importedLibraries(const Program& program)
{
    QSet<QString> libraries;
    for (const File& file : program.files()) {
        for (const Binding& binding : file.summary.scopes.front().bindings) {
            if (file.language().library.definesKeywords)
                libraries.insert(binding.value);
        }
    }
    return libraries;
}

/// A function of another language is a keyword if a suite imports its module or class, or if it is marked as one.
bool isKeyword(Symbol symbol, const QSet<QString>& libraries)
{
    const LibraryRules& rules = symbol.file->language().library;
    if (rules.definesKeywords)
        return symbol->kind != Scope::Kind::Test;
    return rules.implementsKeywords && symbol->kind == Scope::Kind::Function && !symbol.parent()->isCallable() &&
           (libraries.contains(symbol.file->module) || libraries.contains(symbol.parent()->name) ||
            !symbol->patterns.empty());
}

class KeywordIndex : public PhraseIndex {
public:
    explicit KeywordIndex(const Program& program)
    {
        const QSet<QString> libraries = importedLibraries(program);
        for (const File& file : program.files()) {
            for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
                if (const Symbol symbol{&file, index}; isKeyword(symbol, libraries)) {
                    m_keywords[looseName(symbol->name)].push_back(symbol);
                    addPatterns(symbol);
                }
            }
        }
    }

    Symbol find(const QString& phrase, const File& caller) const override
    {
        if (const Symbol symbol = findIn({}, phrase, caller))
            return symbol;
        const QString name = externalName(phrase);
        if (const Symbol symbol = name != phrase ? findIn({}, name, caller) : Symbol())
            return symbol;
        if (!name.contains(u'.'))
            return {};
        const QString prefix = name.section(u'.', -2, -2);
        const Binding* alias = importOf(caller, prefix, &Binding::name);
        return findIn(alias ? alias->value : prefix, name.section(u'.', -1), caller);
    }

    QString externalName(const QString& phrase) const override
    {
        const auto step = bddStep(phrase, StepRole::Unknown);
        return step ? step->text : phrase;
    }

private:
    /// The caller's own keyword wins, then one of the named library, then one that it imports, then the nearest.
    Symbol findIn(const QString& library, const QString& phrase, const File& caller) const
    {
        std::vector<Symbol> candidates = m_keywords.value(looseName(phrase));
        if (candidates.empty())
            candidates = matching(phrase);
        std::erase_if(candidates, [&](Symbol symbol) {
            if (library.isEmpty())
                return symbol.file->holdsTests && symbol.file != &caller;
            // An alias may be given in another file, so a library's name need only hold the prefix.
            return !belongsTo(symbol, library) && !symbol.file->module.contains(library, Qt::CaseInsensitive);
        });
        const auto best = std::ranges::max_element(candidates, {}, [&](Symbol symbol) {
            return std::tuple(symbol.file == &caller, belongsTo(symbol, library),
                              importOf(caller, symbol.file->module, &Binding::value) != nullptr,
                              closeness(*symbol.file, caller));
        });
        return best == candidates.end() ? Symbol() : *best;
    }

    QHash<QString, std::vector<Symbol>> m_keywords;
};

} // namespace

std::unique_ptr<PhraseIndex> indexKeywords(const Program& program)
{
    return std::make_unique<KeywordIndex>(program);
}

} // namespace tl::code
