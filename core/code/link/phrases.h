#pragma once

#include "core/code/link/program.h"

#include <QRegularExpression>

#include <map>
#include <mutex>
#include <set>

namespace tl::code {

/// Finds what a language calls by phrases, such as keywords or step definitions. Threads may share one.
class PhraseIndex {
public:
    virtual ~PhraseIndex() = default;

    /// False if the phrase calls nothing in the program.
    virtual Symbol find(const QString& phrase, const File& caller) const = 0;
    /// The name of the function outside the program that such a phrase calls; empty if the language has none.
    virtual QString externalName(const QString& phrase) const;

    /// The definitions whose pattern took too long on some phrase, which then counted as no match.
    std::set<Symbol> slowPatterns() const;

protected:
    void addPatterns(Symbol symbol);
    /// The symbols with a pattern that accepts the phrase.
    std::vector<Symbol> matching(const QString& phrase) const;

private:
    struct Pattern {
        Symbol symbol;
        QRegularExpression expression;
        /// Every match holds this text, which is much quicker to look for.
        QString required;
    };

    std::vector<Pattern> m_patterns;
    mutable std::mutex m_mutex;
    mutable std::set<Symbol> m_slowPatterns;
};

/// One index for each language of a program that calls by phrases.
using PhraseIndexes = std::map<const Language*, std::unique_ptr<PhraseIndex>>;
PhraseIndexes indexPhrases(const Program& program);

} // namespace tl::code
