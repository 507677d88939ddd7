#include "core/code/link/phrases.h"

#include "core/base/tr.h"
#include "core/code/read/patterns.h"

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

QString PhraseIndex::externalName(const QString&, const File&) const
{
    return {};
}

std::set<PhraseIndex::Finding> PhraseIndex::findings() const
{
    const std::scoped_lock lock(m_mutex);
    std::set<Finding> findings;
    for (const auto& [message, finding] : m_findings)
        findings.insert(finding);
    for (const Symbol definition : m_slowPatterns)
        findings.insert({definition.file, definition->line,
                         Tr::tr("This definition’s pattern takes too long on some steps, and was not linked to them. "
                                "Avoid a repetition inside a repetition.")});
    return findings;
}

void PhraseIndex::addParameterType(Symbol type)
{
    // A pattern may use a type twice, and cannot have two groups of one name.
    static const QRegularExpression groupName(uR"(\(\?P?<\w+>)"_s);
    for (QString pattern : type->patterns)
        m_types[placeholderOfType(type->name)].append(pattern.replace(groupName, u"("_s));
}

void PhraseIndex::addPatterns(Symbol symbol)
{
    // In most languages \w matches the letters of every script.
    const auto compiled = [](const QString& pattern) {
        return QRegularExpression(matchLimit.toString() + pattern, QRegularExpression::UseUnicodePropertiesOption |
                                                                       QRegularExpression::DotMatchesEverythingOption);
    };
    for (const QString& pattern : symbol->patterns) {
        QString typed = pattern;
        for (auto type = m_types.cbegin(); type != m_types.cend() && typed.contains(u"(?#"); ++type) {
            if (!type->isEmpty())
                typed.replace(type.key(), u"(?:%1)"_s.arg(type->join(u'|')));
        }
        QRegularExpression expression = compiled(typed);
        if (!expression.isValid())
            expression = compiled(pattern);
        if (!expression.isValid())
            continue;
        static const QRegularExpression anchor(uR"(^(?:\(\?i\))?\^(?!\.))"_s);
        const QString required = requiredText(pattern);
        m_byOpening[pattern.contains(anchor) ? required : QString()].push_back(m_patterns.size());
        m_longestOpening = std::max(m_longestOpening, required.size());
        m_patterns.push_back({symbol, expression, required});
    }
}

std::vector<Symbol> PhraseIndex::matching(const QString& phrase) const
{
    if (const std::scoped_lock lock(m_mutex); m_patterns.empty() || m_matches.contains(phrase))
        return m_matches.value(phrase);
    const QString lowered = phrase.toLower();
    std::vector<std::size_t> candidates;
    for (qsizetype length = 0; length <= std::min(lowered.size(), m_longestOpening); ++length) {
        if (const auto found = m_byOpening.constFind(lowered.first(length)); found != m_byOpening.cend())
            candidates.insert(candidates.end(), found->begin(), found->end());
    }
    std::ranges::sort(candidates);
    std::vector<Symbol> symbols;
    for (const std::size_t candidate : candidates) {
        const Pattern& pattern = m_patterns[candidate];
        if (!lowered.contains(pattern.required) || (!symbols.empty() && symbols.back() == pattern.symbol))
            continue;
        const QRegularExpressionMatch match = pattern.expression.match(phrase);
        if (match.hasMatch()) {
            symbols.push_back(pattern.symbol);
        } else if (!match.isValid()) {
            const std::scoped_lock lock(m_mutex);
            m_slowPatterns.insert(pattern.symbol);
        }
    }
    const std::scoped_lock lock(m_mutex);
    return m_matches[phrase] = symbols;
}

qsizetype PhraseIndex::specificity(Symbol symbol)
{
    static const QRegularExpression variable(
        uR"(\\[a-zA-Z]|(\((?:\\.|[^()\\]|(?1))*+\))|\[(?:\\.|[^\]\\])*+\]|[^\pL\pN])"_s);
    return symbol->patterns.empty() ? 0 : QString(symbol->patterns.front()).remove(variable).size();
}

void PhraseIndex::note(const QString& message, const File& caller, int line) const
{
    const Finding finding{&caller, line, message};
    const std::scoped_lock lock(m_mutex);
    Finding& first = m_findings.try_emplace(message, finding).first->second;
    first = std::min(first, finding);
}

void PhraseIndex::noteAmbiguity(const Event& call, const File& caller, Symbol chosen, Symbol rival) const
{
    const auto placeOf = [](Symbol symbol) { return u"%1:%2"_s.arg(symbol.file->path, QString::number(symbol->line)); };
    note(Tr::tr("The step “%1” is ambiguous: the definitions at %2 and %3 both match it. It was linked to the first.")
             .arg(call.target, placeOf(chosen), placeOf(rival)),
         caller, call.line);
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
