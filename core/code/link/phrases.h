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

    /// False if the call's phrase means nothing in the program.
    virtual Symbol find(const Event& call, const File& caller) const = 0;
    /// The name of the function outside the program that such a phrase calls; empty if the language has none.
    virtual QString externalName(const QString& phrase, const File& caller) const;

    struct Finding {
        const File* file;
        int line;
        QString message;

        bool operator<(const Finding& other) const
        {
            return std::tie(file, line, message) < std::tie(other.file, other.line, other.message);
        }
    };
    /// What the calls so far have shown to be wrong. Of equal messages about calls, only the first is given.
    std::set<Finding> findings() const;

protected:
    /// Types are added before the patterns that use them.
    void addParameterType(Symbol type);
    void addPatterns(Symbol symbol);
    /// The symbols with a pattern that accepts the phrase.
    std::vector<Symbol> matching(const QString& phrase) const;
    /// Rises with the fixed text in a symbol's pattern.
    static qsizetype specificity(Symbol symbol);

    void note(const QString& message, const File& caller, int line) const;
    void noteAmbiguity(const Event& call, const File& caller, Symbol chosen, Symbol rival) const;

private:
    struct Pattern {
        Symbol symbol;
        QRegularExpression expression;
        /// Every match holds this text, which is much quicker to look for.
        QString required;
    };

    std::vector<Pattern> m_patterns;
    /// Places in m_patterns, by the text with which all their matches begin.
    QHash<QString, std::vector<std::size_t>> m_byOpening;
    qsizetype m_longestOpening = 0;
    QHash<QString, QStringList> m_types;
    mutable std::mutex m_mutex;
    mutable std::set<Symbol> m_slowPatterns;
    mutable std::map<QString, Finding> m_findings;
    /// Suites repeat their phrases very often.
    mutable QHash<QString, std::vector<Symbol>> m_matches;
};

/// One index for each language of a program that calls by phrases.
using PhraseIndexes = std::map<const Language*, std::unique_ptr<PhraseIndex>>;
PhraseIndexes indexPhrases(const Program& program);

} // namespace tl::code
