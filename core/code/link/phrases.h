#pragma once

#include "core/code/link/program.h"

#include <QRegularExpression>

namespace tl::code {

/// Finds what Robot and Gherkin call by phrases: keywords and step definitions. Threads may share one.
class Phrases {
public:
    explicit Phrases(const Program& program);

    /// The keyword or Python function that a Robot file means; false if there is none.
    Symbol keyword(const QString& phrase, const File& caller) const;
    /// The nearest definition that accepts a step; false if there is none.
    Symbol stepDefinition(const QString& step, const File& caller) const;

private:
    struct Pattern {
        Symbol symbol;
        QRegularExpression expression;
        /// Every match holds this text, which is much quicker to look for.
        QString required;
    };

    void add(Symbol symbol, bool isKeyword);
    Symbol keywordIn(const QString& library, const QString& phrase, const File& caller) const;
    static std::vector<Symbol> matching(const std::vector<Pattern>& patterns, const QString& phrase);

    QHash<QString, std::vector<Symbol>> m_keywords;
    std::vector<Pattern> m_keywordPatterns;
    std::vector<Pattern> m_stepPatterns;
};

} // namespace tl::code
