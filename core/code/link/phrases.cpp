#include "core/code/link/phrases.h"

#include "core/base/tr.h"

namespace tl::code {

namespace {

/// PCRE2 gives up on a phrase after this many backtracks. Its own limit is so high that one careless pattern would
/// cost a tenth of a second for each step.
constexpr QStringView matchLimit = u"(*LIMIT_MATCH=50000)";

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

} // namespace

QString PhraseIndex::externalName(const QString&) const
{
    return {};
}

std::set<Symbol> PhraseIndex::slowPatterns() const
{
    const std::scoped_lock lock(m_mutex);
    return m_slowPatterns;
}

void PhraseIndex::addPatterns(Symbol symbol)
{
    for (const QString& pattern : symbol->patterns) {
        if (const QRegularExpression expression(matchLimit.toString() + pattern); expression.isValid())
            m_patterns.push_back({symbol, expression, requiredText(pattern)});
    }
}

std::vector<Symbol> PhraseIndex::matching(const QString& phrase) const
{
    const QString lowered = phrase.toLower();
    std::vector<Symbol> symbols;
    for (const Pattern& pattern : m_patterns) {
        if (!lowered.contains(pattern.required))
            continue;
        const QRegularExpressionMatch match = pattern.expression.match(phrase);
        if (match.hasMatch()) {
            symbols.push_back(pattern.symbol);
        } else if (!match.isValid()) {
            const std::scoped_lock lock(m_mutex);
            m_slowPatterns.insert(pattern.symbol);
        }
    }
    return symbols;
}

PhraseIndexes indexPhrases(const Program& program)
{
    PhraseIndexes indexes;
    for (const File& file : program.files()) {
        if (const Language& language = file.language(); language.callsByPhrases() && !indexes.contains(&language))
            indexes.emplace(&language, language.names.indexPhrases(program));
    }
    return indexes;
}

} // namespace tl::code
