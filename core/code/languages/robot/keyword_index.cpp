#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/languages/robot/translations.h"
#include "core/code/link/phrases.h"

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
            !symbol->patterns.empty() || !symbol->keyword.isEmpty());
}

class KeywordIndex : public PhraseIndex {
public:
    explicit KeywordIndex(const Program& program)
    {
        const QSet<QString> libraries = importedLibraries(program);
        for (const File& file : program.files()) {
            for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
                if (const Symbol symbol{&file, index}; isKeyword(symbol, libraries)) {
                    m_keywords[looseName(symbol->keyword.isEmpty() ? symbol->name : symbol->keyword)].push_back(symbol);
                    addPatterns(symbol);
                }
            }
        }
    }

    Symbol find(const Event& call, const File& caller) const override
    {
        const QString phrase = call.target.toString().simplified();
        const QString name = externalName(phrase, caller);
        if (const Symbol symbol = name != phrase ? findIn({}, name, call, caller) : Symbol())
            return symbol;
        if (const Symbol symbol = findIn({}, phrase, call, caller))
            return symbol;
        // Both the library's name and the keyword's may hold dots.
        for (qsizetype dot = name.lastIndexOf(u'.'); dot > 0; dot = name.lastIndexOf(u'.', dot - 1)) {
            const QString prefix = name.left(dot).section(u'.', -1);
            const Binding* alias = importOf(caller, prefix, &Binding::name);
            if (const Symbol symbol = prefix.isEmpty()
                                          ? Symbol()
                                          : findIn(alias ? alias->value : prefix, name.mid(dot + 1), call, caller))
                return symbol;
        }
        return {};
    }

    QString externalName(const QString& phrase, const File& caller) const override
    {
        const auto step = robotPrefixes(caller.summary.scopes.front().dialects).stepOf(phrase);
        return step ? step->text : phrase;
    }

private:
    /// The caller's own keyword wins, then one of the named library, then one that it imports. Of those with embedded
    /// arguments the most specific wins, and then the nearest.
    Symbol findIn(const QString& library, const QString& phrase, const Event& call, const File& caller) const
    {
        std::vector<Symbol> candidates = m_keywords.value(looseName(phrase));
        const auto isHidden = [&](Symbol symbol) {
            if (library.isEmpty())
                return symbol.file->holdsTests && symbol.file != &caller;
            // An alias may be given in another file, so a library's name need only hold the prefix.
            return !belongsTo(symbol, library) && !symbol.file->module.contains(library, Qt::CaseInsensitive);
        };
        std::erase_if(candidates, isHidden);
        const bool embeds = candidates.empty();
        if (embeds)
            std::ranges::remove_copy_if(matching(phrase), std::back_inserter(candidates), isHidden);
        if (candidates.size() < 2)
            return candidates.empty() ? Symbol() : candidates.front();
        const auto rank = [&](Symbol symbol) {
            return std::tuple(symbol.file == &caller, belongsTo(symbol, library),
                              importOf(caller, symbol.file->module, &Binding::value) != nullptr,
                              embeds ? specificity(symbol) : 0, closeness(*symbol.file, caller));
        };
        const Symbol best = *std::ranges::max_element(candidates, {}, rank);
        const auto rival = std::ranges::find_if(candidates, [&](Symbol other) {
            return other != best && other.file == best.file && other.parent() == best.parent() &&
                   rank(other) == rank(best);
        });
        // A variable's value may settle it when the test runs.
        if (rival != candidates.end() && call.kind == Event::Kind::Call && !phrase.contains(u'{') &&
            best.file->language().library.definesKeywords)
            noteAmbiguity(call, caller, best, *rival);
        return best;
    }

    QHash<QString, std::vector<Symbol>> m_keywords;
};

} // namespace

std::unique_ptr<PhraseIndex> indexKeywords(const Program& program)
{
    return std::make_unique<KeywordIndex>(program);
}

} // namespace tl::code
