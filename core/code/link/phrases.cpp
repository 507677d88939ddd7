#include "core/code/link/phrases.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/read/bdd.h"

#include <QSet>

namespace tl::code {
namespace {

/// The plain text with which a pattern begins, in lower case.
QString requiredText(const QString& pattern)
{
    static const QRegularExpression start(uR"(^(?:\(\?i\))?\^?(?:\.\*\?)?((?:(?:[\w "',:-]|\\\W)(?![?*{]))*))"_s);
    static const QRegularExpression escape(uR"(\\(.))"_s);
    static const QRegularExpression innerGroup(uR"(\\.|\((?:\\.|[^()\\]|(?R))*+\))"_s);
    if (QString(pattern).remove(innerGroup).contains(u'|'))
        return {};
    return start.match(pattern).captured(1).replace(escape, uR"(\1)"_s).toLower();
}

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

} // namespace

Phrases::Phrases(const Program& program)
{
    QSet<QString> libraries;
    for (const File& file : program.files()) {
        for (const Binding& binding : file.summary.scopes.front().bindings) {
            if (file.language() == Language::Robot)
                libraries.insert(binding.value);
        }
    }
    for (const File& file : program.files()) {
        for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
            const Symbol symbol{&file, index};
            const bool isPythonKeyword = file.language() == Language::Python && symbol->kind == Scope::Kind::Function &&
                                         !symbol.parent()->isCallable() &&
                                         (libraries.contains(file.module) ||
                                          libraries.contains(symbol.parent()->name) || !symbol->patterns.empty());
            add(symbol, isPythonKeyword || (file.language() == Language::Robot && symbol->kind != Scope::Kind::Test));
        }
    }
}

void Phrases::add(Symbol symbol, bool isKeyword)
{
    if (isKeyword)
        m_keywords[looseName(symbol->name)].push_back(symbol);
    for (const QString& pattern : symbol->patterns) {
        if (const QRegularExpression expression(pattern); expression.isValid())
            (isKeyword ? m_keywordPatterns : m_stepPatterns).push_back({symbol, expression, requiredText(pattern)});
    }
}

Symbol Phrases::keyword(const QString& phrase, const File& caller) const
{
    if (const Symbol symbol = keywordIn({}, phrase, caller))
        return symbol;
    const auto step = bddStep(phrase, StepRole::Unknown);
    const QString name = step ? step->text : phrase;
    if (const Symbol symbol = step ? keywordIn({}, name, caller) : Symbol())
        return symbol;
    if (!name.contains(u'.'))
        return {};
    const QString prefix = name.section(u'.', -2, -2);
    const Binding* alias = importOf(caller, prefix, &Binding::name);
    return keywordIn(alias ? alias->value : prefix, name.section(u'.', -1), caller);
}

/// The caller's own keyword wins, then one of the named library, then one that it imports, then the nearest.
Symbol Phrases::keywordIn(const QString& library, const QString& phrase, const File& caller) const
{
    std::vector<Symbol> candidates = m_keywords.value(looseName(phrase));
    if (candidates.empty())
        candidates = matching(m_keywordPatterns, phrase);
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

Symbol Phrases::stepDefinition(const QString& step, const File& caller) const
{
    std::vector<Symbol> candidates = matching(m_stepPatterns, step);
    // behave leaves out the colon before a table or a doc string.
    if (candidates.empty() && step.endsWith(u':'))
        candidates = matching(m_stepPatterns, step.chopped(1));
    const auto best =
        std::ranges::max_element(candidates, {}, [&](Symbol symbol) { return closeness(*symbol.file, caller); });
    return best == candidates.end() ? Symbol() : *best;
}

std::vector<Symbol> Phrases::matching(const std::vector<Pattern>& patterns, const QString& phrase)
{
    const QString lowered = phrase.toLower();
    std::vector<Symbol> symbols;
    for (const Pattern& pattern : patterns) {
        if (lowered.contains(pattern.required) && phrase.contains(pattern.expression))
            symbols.push_back(pattern.symbol);
    }
    return symbols;
}

} // namespace tl::code
